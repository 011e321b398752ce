### Chinese in simplified characters, model-translated.

## As in en/access.ftl

places = 前往…
places-away = { $name }，{ $steps } 步
places-onward = 向南：{ $name }
places-back = 向北：{ $name }
places-locked = 南门，未解锁
settings-system = 跟随系统
settings-high-contrast = 高对比度
settings-read-aloud = 朗读
pause = 暂停
read-again = 再读一遍
question-heading = 第 { $number } 题，共 { $count } 题，由{ $name }出题
mirror-right = 答案正确
mirror-wrong = 答案错误
mirror-picture = 图片
mirror-gap = 填空处
collection-unknown = 第 { $number } 号，还没遇到
collection-won = 已收集
calculator-left = 光标左移
calculator-right = 光标右移
calculator-clear = 清空

## As in en/class.ftl

class-join-at = 加入地址
class-no-server = 服务器没有响应。
class-goal = 我们的目标
class-goal-reached = 目标达成！
class-goal-count = 已答对 { $solved } / { $goal } 题
class-players = { $count } 名玩家
class-board-quiz = 答题冒险
class-board-reaper = 死神模式
class-xp = { $xp } 经验
class-levels = { $count } 关
class-board = 我们班
class-your-code = 你的登录码：{ $code }
class-your-place = 你排第 { $place } 名。
class-offline = 没有网络，内容可能不是最新的。
class-save-unreadable = 无法读取你的存档，游戏将从头开始。
class-save-newer = 你的存档来自更新的版本。它会被保留，这次的游戏不会覆盖它。

## As in en/common.ftl

language-direction = ltr
language-thousands = ,
language-decimal = .
language-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ-␣
language-name-characters =
    啊阿埃挨哎唉哀皑癌蔼矮艾碍爱隘鞍氨安俺按暗岸胺案肮昂盎凹敖熬翱袄傲奥懊澳芭捌扒叭吧笆八疤巴拔跋靶把耙
    坝霸罢爸白柏百摆佰败拜稗斑班搬扳般颁板版扮拌伴瓣半办绊邦帮梆榜膀绑棒磅蚌镑傍谤苞胞包褒剥薄雹保堡饱宝
    抱报暴豹鲍爆杯碑悲卑北辈背贝钡倍狈备惫焙被奔苯本笨崩绷甭泵蹦迸逼鼻比鄙笔彼碧蓖蔽毕毙毖币庇痹闭敝弊必
    辟壁臂避陛鞭边编贬扁便变卞辨辩辫遍标彪膘表鳖憋别瘪彬斌濒滨宾摈兵冰柄丙秉饼炳病并玻菠播拨钵波博勃搏铂
    箔伯帛舶脖膊渤泊驳捕卜哺补埠不布步簿部怖擦猜裁材才财睬踩采彩菜蔡餐参蚕残惭惨灿苍舱仓沧藏操糙槽曹草厕
    策侧册测层蹭插叉茬茶查碴搽察岔差诧拆柴豺搀掺蝉馋谗缠铲产阐颤昌猖场尝常长偿肠厂敞畅唱倡超抄钞朝嘲潮巢
    吵炒车扯撤掣彻澈郴臣辰尘晨忱沉陈趁衬撑称城橙成呈乘程惩澄诚承逞骋秤吃痴持匙池迟弛驰耻齿侈尺赤翅斥炽充
    冲虫崇宠抽酬畴踌稠愁筹仇绸瞅丑臭初出橱厨躇锄雏滁除楚础储矗搐触处揣川穿椽传船喘串疮窗幢床闯创吹炊捶锤
    垂春椿醇唇淳纯蠢戳绰疵茨磁雌辞慈瓷词此刺赐次聪葱囱匆从丛凑粗醋簇促蹿篡窜摧崔催脆瘁粹淬翠村存寸磋撮搓
    措挫错搭达答瘩打大呆歹傣戴带殆代贷袋待逮怠耽担丹单郸掸胆旦氮但惮淡诞弹蛋当挡党荡档刀捣蹈倒岛祷导到稻
    悼道盗德得的蹬灯登等瞪凳邓堤低滴迪敌笛狄涤翟嫡抵底地蒂第帝弟递缔颠掂滇碘点典靛垫电佃甸店惦奠淀殿碉叼
    雕凋刁掉吊钓调跌爹碟蝶迭谍叠丁盯叮钉顶鼎锭定订丢东冬董懂动栋侗恫冻洞兜抖斗陡豆逗痘都督毒犊独读堵睹赌
    杜镀肚度渡妒端短锻段断缎堆兑队对墩吨蹲敦顿囤钝盾遁掇哆多夺垛躲朵跺舵剁惰堕蛾峨鹅俄额讹娥恶厄扼遏鄂饿
    恩而儿耳尔饵洱二贰发罚筏伐乏阀法珐藩帆番翻樊矾钒繁凡烦反返范贩犯饭泛坊芳方肪房防妨仿访纺放菲非啡飞肥
    匪诽吠肺废沸费芬酚吩氛分纷坟焚汾粉奋份忿愤粪丰封枫蜂峰锋风疯烽逢冯缝讽奉凤佛否夫敷肤孵扶拂辐幅氟符伏
    俘服浮涪福袱弗甫抚辅俯釜斧脯腑府腐赴副覆赋复傅付阜父腹负富讣附妇缚咐噶嘎该改概钙盖溉干甘杆柑竿肝赶感
    秆敢赣冈刚钢缸肛纲岗港杠篙皋高膏羔糕搞镐稿告哥歌搁戈鸽胳疙割革葛格蛤阁隔铬个各给根跟耕更庚羹埂耿梗工
    攻功恭龚供躬公宫弓巩汞拱贡共钩勾沟苟狗垢构购够辜菇咕箍估沽孤姑鼓古蛊骨谷股故顾固雇刮瓜剐寡挂褂乖拐怪
    棺关官冠观管馆罐惯灌贯光广逛瑰规圭硅归龟闺轨鬼诡癸桂柜跪贵刽辊滚棍锅郭国果裹过哈骸孩海氦亥害骇酣憨邯
    韩含涵寒函喊罕翰撼捍旱憾悍焊汗汉夯杭航壕嚎豪毫郝好耗号浩呵喝荷菏核禾和何合盒貉阂河涸赫褐鹤贺嘿黑痕很
    狠恨哼亨横衡恒轰哄烘虹鸿洪宏弘红喉侯猴吼厚候后呼乎忽瑚壶葫胡蝴狐糊湖弧虎唬护互沪户花哗华猾滑画划化话
    槐徊怀淮坏欢环桓还缓换患唤痪豢焕涣宦幻荒慌黄磺蝗簧皇凰惶煌晃幌恍谎灰挥辉徽恢蛔回毁悔慧卉惠晦贿秽会烩
    汇讳诲绘荤昏婚魂浑混豁活伙火获或惑霍货祸击圾基机畸稽积箕肌饥迹激讥鸡姬绩缉吉极棘辑籍集及急疾汲即嫉级
    挤几脊己蓟技冀季伎祭剂悸济寄寂计记既忌际妓继纪嘉枷夹佳家加荚颊贾甲钾假稼价架驾嫁歼监坚尖笺间煎兼肩艰
    奸缄茧检柬碱硷拣捡简俭剪减荐槛鉴践贱见键箭件健舰剑饯渐溅涧建僵姜将浆江疆蒋桨奖讲匠酱降蕉椒礁焦胶交郊
    浇骄娇嚼搅铰矫侥脚狡角饺缴绞剿教酵轿较叫窖揭接皆秸街阶截劫节桔杰捷睫竭洁结解姐戒藉芥界借介疥诫届巾筋
    斤金今津襟紧锦仅谨进靳晋禁近烬浸尽劲荆兢茎睛晶鲸京惊精粳经井警景颈静境敬镜径痉靖竟竞净炯窘揪究纠玖韭
    久灸九酒厩救旧臼舅咎就疚鞠拘狙疽居驹菊局咀矩举沮聚拒据巨具距踞锯俱句惧炬剧捐鹃娟倦眷卷绢撅攫抉掘倔爵
    觉决诀绝均菌钧军君峻俊竣浚郡骏喀咖卡咯开揩楷凯慨刊堪勘坎砍看康慷糠扛抗亢炕考拷烤靠坷苛柯棵磕颗科壳咳
    可渴克刻客课肯啃垦恳坑吭空恐孔控抠口扣寇枯哭窟苦酷库裤夸垮挎跨胯块筷侩快宽款匡筐狂框矿眶旷况亏盔岿窥
    葵奎魁傀馈愧溃坤昆捆困括扩廓阔垃拉喇蜡腊辣啦莱来赖蓝婪栏拦篮阑兰澜谰揽览懒缆烂滥琅榔狼廊郎朗浪捞劳牢
    老佬姥酪烙涝勒乐雷镭蕾磊累儡垒擂肋类泪棱楞冷厘梨犁黎篱狸离漓理李里鲤礼莉荔吏栗丽厉励砾历利傈例俐痢立
    粒沥隶力璃哩俩联莲连镰廉怜涟帘敛脸链恋炼练粮凉梁粱良两辆量晾亮谅撩聊僚疗燎寥辽潦了撂镣廖料列裂烈劣猎
    琳林磷霖临邻鳞淋凛赁吝拎玲菱零龄铃伶羚凌灵陵岭领另令溜琉榴硫馏留刘瘤流柳六龙聋咙笼窿隆垄拢陇楼娄搂篓
    漏陋芦卢颅庐炉掳卤虏鲁麓碌露路赂鹿潞禄录陆戮驴吕铝侣旅履屡缕虑氯律率滤绿峦挛孪滦卵乱掠略抡轮伦仑沦纶
    论萝螺罗逻锣箩骡裸落洛骆络妈麻玛码蚂马骂嘛吗埋买麦卖迈脉瞒馒蛮满蔓曼慢漫谩芒茫盲氓忙莽猫茅锚毛矛铆卯
    茂冒帽貌贸么玫枚梅酶霉煤没眉媒镁每美昧寐妹媚门闷们萌蒙檬盟锰猛梦孟眯醚靡糜迷谜弥米秘觅泌蜜密幂棉眠绵
    冕免勉娩缅面苗描瞄藐秒渺庙妙蔑灭民抿皿敏悯闽明螟鸣铭名命谬摸摹蘑模膜磨摩魔抹末莫墨默沫漠寞陌谋牟某拇
    牡亩姆母墓暮幕募慕木目睦牧穆拿哪呐钠那娜纳氖乃奶耐奈南男难囊挠脑恼闹淖呢馁内嫩能妮霓倪泥尼拟你匿腻逆
    溺蔫拈年碾撵捻念娘酿鸟尿捏聂孽啮镊镍涅您柠狞凝宁拧泞牛扭钮纽脓浓农弄奴努怒女暖虐疟挪懦糯诺哦欧鸥殴藕
    呕偶沤啪趴爬帕怕琶拍排牌徘湃派攀潘盘磐盼畔判叛乓庞旁耪胖抛咆刨炮袍跑泡呸胚培裴赔陪配佩沛喷盆砰抨烹澎
    彭蓬棚硼篷膨朋鹏捧碰坯砒霹批披劈琵毗啤脾疲皮匹痞僻屁譬篇偏片骗飘漂瓢票撇瞥拼频贫品聘乒坪苹萍平凭瓶评
    屏坡泼颇婆破魄迫粕剖扑铺仆莆葡菩蒲埔朴圃普浦谱曝瀑期欺栖戚妻七凄漆柒沏其棋奇歧畦崎脐齐旗祈祁骑起岂乞
    企启契砌器气迄弃汽泣讫掐恰洽牵扦钎铅千迁签仟谦乾黔钱钳前潜遣浅谴堑嵌欠歉枪呛腔羌墙蔷强抢橇锹敲悄桥瞧
    乔侨巧鞘撬翘峭俏窍切茄且怯窃钦侵亲秦琴勤芹擒禽寝沁青轻氢倾卿清擎晴氰情顷请庆琼穷秋丘邱球求囚酋泅趋区
    蛆曲躯屈驱渠取娶龋趣去圈颧权醛泉全痊拳犬券劝缺炔瘸却鹊榷确雀裙群然燃冉染瓤壤攘嚷让饶扰绕惹热壬仁人忍
    韧任认刃妊纫扔仍日戎茸蓉荣融熔溶容绒冗揉柔肉茹蠕儒孺如辱乳汝入褥软阮蕊瑞锐闰润若弱撒洒萨腮鳃塞赛三叁
    伞散桑嗓丧搔骚扫嫂瑟色涩森僧莎砂杀刹沙纱傻啥煞筛晒珊苫杉山删煽衫闪陕擅赡膳善汕扇缮墒伤商赏晌上尚裳梢
    捎稍烧芍勺韶少哨邵绍奢赊蛇舌舍赦摄射慑涉社设砷申呻伸身深娠绅神沈审婶甚肾慎渗声生甥牲升绳省盛剩胜圣师
    失狮施湿诗尸虱十石拾时什食蚀实识史矢使屎驶始式示士世柿事拭誓逝势是嗜噬适仕侍释饰氏市恃室视试收手首守
    寿授售受瘦兽蔬枢梳殊抒输叔舒淑疏书赎孰熟薯暑曙署蜀黍鼠属术述树束戍竖墅庶数漱恕刷耍摔衰甩帅栓拴霜双爽
    谁水睡税吮瞬顺舜说硕朔烁斯撕嘶思私司丝死肆寺嗣四伺似饲巳松耸怂颂送宋讼诵搜艘擞嗽苏酥俗素速粟僳塑溯宿
    诉肃酸蒜算虽隋随绥髓碎岁穗遂隧祟孙损笋蓑梭唆缩琐索锁所塌他它她塔獭挞蹋踏胎苔抬台泰酞太态汰坍摊贪瘫滩
    坛檀痰潭谭谈坦毯袒碳探叹炭汤塘搪堂棠膛唐糖倘躺淌趟烫掏涛滔绦萄桃逃淘陶讨套特藤腾疼誊梯剔踢锑提题蹄啼
    体替嚏惕涕剃屉天添填田甜恬舔腆挑条迢眺跳贴铁帖厅听烃汀廷停亭庭挺艇通桐酮瞳同铜彤童桶捅筒统痛偷投头透
    凸秃突图徒途涂屠土吐兔湍团推颓腿蜕褪退吞屯臀拖托脱鸵陀驮驼椭妥拓唾挖哇蛙洼娃瓦袜歪外豌弯湾玩顽丸烷完
    碗挽晚皖惋宛婉万腕汪王亡枉网往旺望忘妄威巍微危韦违桅围唯惟为潍维苇萎委伟伪尾纬未蔚味畏胃喂魏位渭谓尉
    慰卫瘟温蚊文闻纹吻稳紊问嗡翁瓮挝蜗涡窝我斡卧握沃巫呜钨乌污诬屋无芜梧吾吴毋武五捂午舞伍侮坞戊雾晤物勿
    务悟误昔熙析西硒矽晰嘻吸锡牺稀息希悉膝夕惜熄烯溪汐犀檄袭席习媳喜铣洗系隙戏细瞎虾匣霞辖暇峡侠狭下厦夏
    吓掀锨先仙鲜纤咸贤衔舷闲涎弦嫌显险现献县腺馅羡宪陷限线相厢镶香箱襄湘乡翔祥详想响享项巷橡像向象萧硝霄
    削哮嚣销消宵淆晓小孝校肖啸笑效楔些歇蝎鞋协挟携邪斜胁谐写械卸蟹懈泄泻谢屑薪芯锌欣辛新忻心信衅星腥猩惺
    兴刑型形邢行醒幸杏性姓兄凶胸匈汹雄熊休修羞朽嗅锈秀袖绣墟戌需虚嘘须徐许蓄酗叙旭序畜恤絮婿绪续轩喧宣悬
    旋玄选癣眩绚靴薛学穴雪血勋熏循旬询寻驯巡殉汛训讯逊迅压押鸦鸭呀丫芽牙蚜崖衙涯雅哑亚讶焉咽阉烟淹盐严研
    蜒岩延言颜阎炎沿奄掩眼衍演艳堰燕厌砚雁唁彦焰宴谚验殃央鸯秧杨扬佯疡羊洋阳氧仰痒养样漾邀腰妖瑶摇尧遥窑
    谣姚咬舀药要耀椰噎耶爷野冶也页掖业叶曳腋夜液一壹医揖铱依伊衣颐夷遗移仪胰疑沂宜姨彝椅蚁倚已乙矣以艺抑
    易邑屹亿役臆逸肄疫亦裔意毅忆义益溢诣议谊译异翼翌绎茵荫因殷音阴姻吟银淫寅饮尹引隐印英樱婴鹰应缨莹萤营
    荧蝇迎赢盈影颖硬映哟拥佣臃痈庸雍踊蛹咏泳涌永恿勇用幽优悠忧尤由邮铀犹油游酉有友右佑釉诱又幼迂淤于盂榆
    虞愚舆余俞逾鱼愉渝渔隅予娱雨与屿禹宇语羽玉域芋郁吁遇喻峪御愈欲狱育誉浴寓裕预豫驭鸳渊冤元垣袁原援辕园
    员圆猿源缘远苑愿怨院曰约越跃钥岳粤月悦阅耘云郧匀陨允运蕴酝晕韵孕匝砸杂栽哉灾宰载再在咱攒暂赞赃脏葬遭
    糟凿藻枣早澡蚤躁噪造皂灶燥责择则泽贼怎增憎曾赠扎喳渣札轧铡闸眨栅榨咋乍炸诈摘斋宅窄债寨瞻毡詹粘沾盏斩
    辗崭展蘸栈占战站湛绽樟章彰漳张掌涨杖丈帐账仗胀瘴障招昭找沼赵照罩兆肇召遮折哲蛰辙者锗蔗这浙珍斟真甄砧
    臻贞针侦枕疹诊震振镇阵蒸挣睁征狰争怔整拯正政帧症郑证芝枝支吱蜘知肢脂汁之织职直植殖执值侄址指止趾只旨
    纸志挚掷至致置帜峙制智秩稚质炙痔滞治窒中盅忠钟衷终种肿重仲众舟周州洲诌粥轴肘帚咒皱宙昼骤珠株蛛朱猪诸
    诛逐竹烛煮拄瞩嘱主著柱助蛀贮铸筑住注祝驻抓爪拽专砖转撰赚篆桩庄装妆撞壮状椎锥追赘坠缀谆准捉拙卓桌琢茁
    酌啄着灼浊兹咨资姿滋淄孜紫仔籽滓子自渍字鬃棕踪宗综总纵邹走奏揍租足卒族祖诅阻组钻纂嘴醉最罪尊遵昨左佐
    柞做作坐座梓婷昊萱怡睿瑾琪璐琦瑜璇玥珂琰琛珺璟瑄璞玮瑛琬珏珈珞琨钰鑫铠锴铮铎钊锟淼泓沐洵浠淇滢潇瀚泠
    淞濡灏煜炜烨焱煊炫熠炀昕昱晗晟暄曦旻昀昶晖晔旖楠桦榕樾槿栩梵桢芮芷苒茜茗荟莘菁菡萦蓓蕙薇馨芸苓荃莺蔺
    婧妍姝娅婕媛嫣婵娴妤姗娓娉婀倩佚侃俪伽偲奕弈骁骐骞驿翊翎羿韬颢颀靓雯霏霆霁隽麒麟皓皎恺恪懿宸宥寰峥嵘
    岚崧岷崴祺祯禧赟赓贻缤绮纾绫胤黛岑邬郜邝闫阚邸逯郗郦鄢缪佟冼庾滕覃谌蒯瞿臧栾晁窦褚訾綦荀仝亓嵇芈
back = 返回
close = 关闭
continue = 继续
next = 下一个
previous = 上一个
ok = 确定
resume = 继续游戏
paused = 已暂停
settings = 设置
scores = 排行榜
collection = 图鉴
how-to-play = 玩法说明
title-screen = 主菜单
new-run = 新的冒险
reaper-mode = 死神模式
game-over = 游戏结束
more = ▼ 更多
hp = 生命
xp = 经验
level = 第 { $level } 关
level-short = Lv { $level }
percent = { $number }%
seconds = { $number } 秒
part-of = { $part } / { $whole }
quoted = “{ $text }”
continue-as = 继续：{ $name }，{ $level } 级
not-now = 下次再说

## As in en/menus.ftl

title-results = 成绩：{ $name }，{ $level } 级
run-classic = 经典冒险
run-classroom = 轻松冒险
run-mastery = 精通冒险
title-quit = 退出
confirm-keep = 保留
name-prompt = 你叫什么名字？
name-hint = 直接输入，或点选字母。
name-default = 玩家
name-start = 开始
name-delete = 删除
collection-next = 下一页 ▶
collection-previous = ◀ 上一页
collection-place = 地图 { $map } / { $maps }：{ $name }
collection-tally = 已收集 { $caught } / { $total } · 本次冒险 { $defeated } 位 ★
collection-duels = 获胜次数
collection-seen = 见过的题目
collection-unmet = 有人在地图 { $map }（{ $name }）等着你。
scores-headline = 排行榜
scores-quiz = 答题冒险
scores-quiz-row = { $level } 级 · { $points } 经验
scores-reaper-row = 通过 { $level } 关 · { $points } 伤害
scores-none = 还没有成绩，第一名等你来拿。
settings-off = 关
settings-on = 开
settings-music = 音乐
settings-effects = 音效
settings-full-screen = 全屏
settings-text-size = 文字大小
settings-reduced-motion = 减少动画
settings-sample = 题目会这样显示。
settings-done = 完成

## As in en/page.ftl

page-game = 游戏
page-loading = 正在加载…
page-no-script = 这个游戏需要 JavaScript。如果你看到的是预览，请用浏览器打开这个文件。
page-reload = 刷新
page-download = 已请求浏览器下载 { $file }。
page-copy-text = 有些网站禁止下载。如果没有收到文件，请复制这段文字发给老师。
page-copy-picture = 有些网站禁止下载。如果没有收到文件，请复制这张图片或截图。
page-file-text = 文件内容
page-card = 你的分享卡片
page-copy = 复制
page-close = 关闭
page-copied = 已复制。
page-selected = 文字已选中，请自行复制。
page-other-tab = 游戏已在另一个标签页继续。刷新后可以在这里接着玩。
page-no-webgl = 这个游戏需要 WebGL，但浏览器把它关闭了。
page-graphics-lost = 浏览器关闭了游戏画面。请刷新后继续。
page-too-old = 浏览器版本太旧，无法运行游戏。请更新或换一个浏览器。
page-cut-short = 这个页面不完整。请重新加载或重新复制。
page-cannot-start = 游戏无法启动：{ $error }。
page-stopped = 游戏已停止（{ $error }）。刷新后可从上次的存档继续。
page-no-platform = 没有找到学习平台。你可以玩，但老师看不到。
page-platform-failed = 学习平台没有保存成功，请检查网络。
page-class-name = 你的名字
page-class-code = 你的登录码
page-class-join = 加入班级
page-class-continue = 以{ $name }的身份继续
page-class-new = 我是第一次来
page-class-has-code = 我有登录码
page-class-keep-code = 请记下你的登录码，用它可以在别的设备上接着玩：
page-class-play = 开始游戏
page-class-closed = 老师已经关闭了加入通道。如果你以前玩过，请用你的登录码。
page-class-full = 这个班级人数已满。
page-class-unknown-code = 班里没有人用这个登录码。请检查一下，或问问老师。
page-class-bad-name = 请先输入你的名字。
page-class-gone = 这位玩家已经不在这个班级了。
page-class-unreachable = 连不上班级。请检查网络后再试。
page-class-offline = 没有网络。继续玩吧，你的答案稍后会发送。
page-class-connected = 网络已恢复。
page-class-removed = 你已经不在这个班级了。刷新页面可以重新加入。
page-class-corrected = 老师修改了游戏。刷新页面就能玩到新版本。
page-class-goal = 你们班达成目标了！

## As in en/players.ftl

players = 玩家
players-heading = 谁来玩？
players-none = 还没有人在这台设备上玩过。
players-new = 新玩家
players-import = 从文件载入
players-mine = 我的主页
players-not-me = 我不是{ $name }
name-taken = 这里已经有{ $name }了。请加一个字来区分，或到“玩家”里选择。
player-summary = { $level } 级 · 已玩 { $minutes } 分钟
player-summary-no-run = 还没开始冒险 · 已玩 { $minutes } 分钟
player-carry = 想在别处接着玩，就把进度保存为文件，再到那台设备的“玩家”里载入。
player-figure = 我的形象
player-rename = 改名
player-export = 保存为文件
player-remove = 删除
player-remove-heading = 删除这位玩家？
player-remove-text = 这会从这台设备上清除{ $name }的冒险、图鉴、得分和成绩。
player-file-loaded = 欢迎你，{ $name }。你的进度已载入。
player-file-twice = 这台设备上已经有{ $name }了
player-file-here = 这台设备上
player-file-there = 文件里
player-file-keep = 保留设备上的
player-file-use = 使用文件里的
player-file-wrong = 这不是玩家文件。请在“{ players-mine }”里用“{ player-export }”生成一个。
player-file-other-game = 这个玩家文件来自另一个游戏。
player-file-newer = 这个文件来自更新版本的 PokéLenny。
player-file-unsupported = 这里无法载入文件。
desktop-no-player-file = 请把玩家文件拖到这个窗口，或放进 { $folder } 后再试。
look-heading = 选择你的形象
look-hair = 发型
look-hair-colour = 发色
look-clothes = 服装
look-clothes-colour = 服装颜色
look-skin = 肤色
look-extra = 配饰
look-done = 就是我

## As in en/question.ftl

answer-button = 提交
answer-show-keys = 显示键盘
answer-hide-keys = 收起键盘
answer-space = 空格
answer-yours = 你的答案
answer-right = 正确答案
answer-gap = 第 { $number } 空
answer-true = 正确
answer-false = 错误
answer-others = 其他选项
answer-tag-yours = 你选的
answer-tag-missed = 漏选
bonus-question = ★ 奖励题：经验 +{ $xp }，生命 +{ $hp } ★
hint-several = 正确答案可能不止一个，请全部选出。
hint-pick-gap = 为亮起的空格选择答案。
hint-type-gap = 在亮起的空格里输入答案。
hint-match = 为每一项选择配对，或把它拖过去。
hint-order = 先选一项，再选它的位置，也可以拖动。
hint-order-held = 现在选择它的位置。
hint-number = 请输入一个数。
hint-typed = 请输入答案。
refusal-almost = 差一点：检查一下有没有写错
refusal-no-such-choice = 没有这个选项
refusal-unfinished = 请先答完
refusal-not-a-number = 请输入一个数，例如 12、-0.5 或 3/4
refusal-too-long = 答案太长了
verdict-right = 答对了！正中目标。
verdict-key = 这是正确答案。
verdict-wrong = 答错了！{ $legend }
legend-one = 打勾的是正确答案。
legend-several = 打勾的都是正确答案。
legend-gaps = 打勾的地方是对的。
legend-order = 比一比两种顺序。
legend-compare = 比一比两个答案。
review-none = 没有错题
review-none-note = 这次冒险你还没有答错过。
review-heading = 错题 { $number } / { $count }
review-asker = 出题人：{ $name }
viewer-zoom = 放大
viewer-whole = 全图

## As in en/quiz.ftl

restart-heading = 开始新的冒险？
restart-over = { $name }上次冒险的成绩单和错题会被清除。图鉴和排行榜会保留。
restart-under-way = 这会结束{ $name }的冒险（目前 { $level } 级）。图鉴和排行榜会保留。
tutorial-walk = 走到别人面前，就能发起挑战
tutorial-win = { $asked } 题答对 { $needed } 题就获胜，全对还能恢复生命
tutorial-miss = 答错一题扣 { $hp } 点生命，扣到 0 冒险就结束
tutorial-miss-forgiven = 答错一题扣 { $hp } 点生命，扣到 0 就回到入口继续
tutorial-miss-free = 答错不扣分，还会告诉你答案
tutorial-goal-mastery = 打败所有对手，并把每道题都答对一次。错题会再次出现。
tutorial-goal-one-map = 打败所有对手就能通关。
tutorial-goal-last-map = 升级可以打开向南的路，闯过最后一张地图就能通关。
tutorial-goal-everybody = 升级可以打开向南的路，打败所有对手就能通关。
tutorial-keys = 用方向键、点击或触摸来移动 · 按 Shift 奔跑 · 按字母选答案 · 按 Esc 暂停
tutorial-go = 出发
gain-xp = 经验 +{ $xp }
gain-hp = 生命 +{ $hp }
loss-hp = 生命 −{ $hp }
result-lost = 这次没赢
result-needed = { $asked } 题答对了 { $right } 题，答对 { $needed } 题才能获胜。
result-stays = { $name }会留在原地，你随时可以再来挑战。
result-won = 你赢了！
result-perfect = 完美胜利！
result-joins = { $name }加入了你的图鉴！
result-score = { $asked } 题答对了 { $right } 题。
result-gate = { $name }让开了大门！
result-boss = 你打败了{ $name }！
result-nearly = 就差一点
result-to-master = 还有 { $count } 道题没掌握。
result-holds-out = 全部答对之前，{ $name }不会离开。
bout-go-perfect = 已获胜！争取全对
bout-beaten = 已获胜！答完这一轮
bout-back = 重问之前的题
fallen = 生命耗尽
fallen-back = 你回到了“{ $place }”的入口。
fallen-healed = 你的生命已经回满。
fallen-kept = 你的等级、经验和打败过的对手都会保留。
level-up = 升级啦！{ $level } 级
level-up-map = 地图 { $map } 已解锁：{ $name }
level-up-rate = 每答对一题的经验：{ $old }{ "\u00A0" }→{ "\u00A0" }{ $new }
level-up-opponents = 解锁新对手：+{ $count }
level-up-boss = 打败{ $name }才能通过大门
cleared = 地图已完成
cleared-note = 这里已经没有对手了，你的经验会补足到下一级。
pause-review = 复习错题
pause-results = 保存成绩
pause-editor = 返回编辑器
ending-victory = 胜利！
ending-won = { $name }通关了《{ $title }》。
ending-complete = { $name }通关了《{ $title }》，还打败了所有对手。
ending-lost = { $name }在“{ $place }”耗尽了生命值。
ending-play-on = 接着玩
ending-share = 分享卡片
figure-score = 得分
figure-xp = { $xp } 经验
figure-level = 等级
figure-defeated = 打败的对手
figure-right = 答对的题目
figure-share = { $right } / { $answers }（{ $percent }%）
figure-perfects = 完美胜利
figure-streak = 最多连对
figure-falls = 生命耗尽次数
share-won = { $name }通关了！
share-reached = { $name }升到了 { $level } 级
share-failed = 无法生成卡片：{ $why }

## As in en/reaper.ftl

coins = { $count } 枚金币
points = { $count } 分
lobby-headline = 死神模式
lobby-motto = 文件永远处理不完，而你只有一个计算器。
lobby-best = 最高纪录：{ $name }，{ $levels } 关，{ $damage } 伤害
lobby-continue-practice = 继续练习，第 { $level } 关
lobby-new = 新游戏
lobby-practice = 练习（不计时）
lobby-practice-afresh = 重新开始练习
lobby-afresh-heading = 重新开始？
lobby-afresh = 重新开始
lobby-ends-game = 这会结束正在进行的游戏（第 { $level } 关），成绩会保留。
lobby-ends-practice = 这会结束正在进行的练习（第 { $level } 关）。
reap-headline = 死神工作手册
reap-target = 用六个数和 { $signs } 算出目标数，每个数最多用一次。
reap-points = 每个不同的算式里，每个数和运算符号各得 1 分，所以 { $example } 得 5 分。只调换顺序不算新算式。
reap-padding = 不改变结果的部分（例如 { $padding }）不得分。
reap-damage = 伤害 = 得分 × { $each } × 攻击，早出招最多再 ×{ $most }。幸运是暴击的几率。
reap-clash = 你和敌人同时出招，伤害低的一方失去的生命是差值除以自己的防御。
reap-heal = 获胜可得金币，用来买强化。生命不会自己恢复，只有{ $item }能恢复 { $hp } 点。
reap-bosses = 每 { $every } 关会出现一个首领，并带来一条规则。你可以不理它，遵守则可额外获得 { coins }。
reap-keys =
    可以打字或点按。按 Enter 提交算式，再按一次出招。
    { "*" } 和 x 是乘，/ 是除，C 清空，Esc 暂停。
reap-done = 知道了
reap-paused = 游戏已保存。暂停的回合会保留时间和得分，并换一组新的数。
reap-paused-strict = 游戏已保存。暂停的回合会保留时间和得分，并换一组新的数。前后的得分不相加，只算较高的那个。
briefing-boss = 首领：{ $name }
briefing-condition = { $name }：本场战斗{ $demand }，可额外获得 { coins }。
briefing-resumed = 本回合换一组数继续，你已得 { points }。
briefing-carry-on = 继续
briefing-fight = 开战
stat-damage = 伤害
stat-atk = 攻击
stat-def = 防御
stat-time = 时间
stat-no-limit = 不限
stat-targets = 目标数
demand-never = 不能用{ $operations }
demand-always = 每次都用{ $operations }
demand-add = 加法（+）
demand-subtract = 减法（−）
demand-multiply = 乘法（×）
demand-divide = 除法（÷）
demand-or = { $first }或{ $second }
demand-and = { $first }和{ $second }
demand-odd = 只用奇数
demand-even = 只用偶数
demand-list = { $first }，{ $second }
calculator-target = 目标
calculator-enter = 提交
calculator-practice = 练习：慢慢想，不着急
calculator-untimed = 慢慢想，不着急
calculator-prompt = 用下面的数算出 { $target }
calculator-worth = = { $target }，可得 { points }
calculator-breaks = = { $target }，但会失去奖励
calculator-accepted = +{ points }。再找一种，或者出招
calculator-broke = +{ points }，但奖励没了
calculator-give-up = 还没得分。再按一次就放弃
flaw-empty = 请先输入算式
flaw-too-long = 算式太长，计算器放不下
flaw-character = 计算器上没有 { $key } 键
flaw-unbalanced = 括号没有配对
flaw-operand = 少了一个数
flaw-operator = 少了一个运算符号
flaw-not-dealt = 给你的数里没有 { $number }
flaw-used-twice = { $number } 只能用一次
flaw-zero = 不能除以零
flaw-wrong-value = 结果是 { $value }，不是 { $target }
flaw-padding = 凑数的部分不算新算式
flaw-repeat = 重复了：只调换顺序不算
receipt-heading = 小票
receipt-bonus = 奖励条件：{ $demand }
receipt-bonus-lost = 奖励已失去：{ $demand }
receipt-hint = 每多一种算出目标数的方法，攻击就更强。算式越长，加得越多。
receipt-earlier = 前面还有 { $count } 条
receipt-kept = 暂停前的 { points }会保留。用这组数得到的分超过它才算数。
strike = 出招
strike-nothing = 还没得分
strike-for = 出招：{ $damage } 伤害
strike-kept = 保留暂停前的 { points }
strike-note = { points } · 空行时按 Enter
clash-versus = { $mine } 对 { $theirs }
clash-critical = 暴击！
clash-even = 平手
clash-points = { points } × { $each }
clash-no-way = 没找到算式
clash-time = 剩余时间
clash-critical-hit = 暴击！
clash-base = 基础
clash-roll = 掷骰
clash-def = ÷ { $factor } 防御
clash-missed = 没打中！可以这样算：{ $sum }
clash-cleared = 通过第 { $level } 关！你获得 { coins }。
clash-cleared-bonus = 通过第 { $level } 关！你获得 { coins }，另有 { $bonus } 枚奖励。
clash-cancelled = 双方的伤害正好抵消。
clash-you-lose = 你失去 { $hp } 点生命：{ $working }
clash-enemy-loses = { $name }失去 { $hp } 点生命：{ $working }
clash-to-shop = 去商店
clash-clock-off = 打卡下班
clash-next = 下一回合
shop-heading = 办公用品柜
shop-hint = 每买一次都会涨价。金币可以攒着。
shop-bought = 已购买：{ $item }。
shop-short = 还差 { coins }。
shop-useless = 这个对你没有用。
shop-no-use = 用不上
shop-next-boss = 下一关：首领 →
shop-next-level = 第 { $level } 关 →
shop-hp = 提升并恢复生命
shop-atk = 攻击：打得更重
shop-def = 防御：少受伤害
shop-luck = 幸运：更易暴击
shop-time = 每回合的时间
shop-change = { $before } → { $after }
reaped-by = 败给了
reaped-foe = { $name }，第 { $level } 关
reaped-levels = 通过关数
reaped-damage = 造成伤害
reaped-practice = 练习不记录成绩。
reaped-best = 新纪录！
reaped-rank = 排行榜第 { $rank } 名。
reaped-again = 再玩一次

## As in en/saves.ftl

save-heading = 关于你的存档
save-failed = 没有保存。{ $why }
save-read-only = { $why }你可以玩，但进度不会保存。
save-damaged = 你的存档已损坏，已另存为 { $file }。现在改用上一个完好的存档。
save-lost = 你的存档已损坏，已另存为 { $file }。没有完好的备份，游戏将从头开始。
save-newer = 你的存档来自更新版本的 PokéLenny，不会被改动。
save-play-test = 试玩不会保存文件。
desktop-locked = 这个游戏已在另一个窗口中打开。
desktop-unreadable = 无法读取 { $file }：{ $error }。
desktop-unwritable = 无法写入 { $file }：{ $error }。
desktop-saved = 已保存为 { $file }
browser-no-storage = 这个浏览器不允许页面保存数据。
browser-only-text = 浏览器只能保存文字。
browser-full = 浏览器的存储空间已满或已关闭。
browser-download = 已请求浏览器下载 { $file }

## As in en/world.ftl

hud-place = 地图 { $map } / { $maps } · 还剩 { $left } 人
hud-head-south = 地图 { $map } 已解锁：向南走
hud-head-north = 北边还有对手在等你
refusal-wall = 此路不通
refusal-occupied = 那里有人
refusal-locked = 区域未解锁，升级后才能前进
refusal-guarded = 首领守着这道门
refusal-nobody = 那里没有人
challenge-greeting = 准备好答几道题了吗？
challenge-rematch = 再来一局？你还能赢，不过拿不到完美胜利了。
challenge-accept = 开战！
challenge-untimed = 不限时
challenge-best = 你在这里最多答对过 { $count } 题，超过它才能获得经验。
challenge-holds-out = 你已经赢了我，但还有 { $count } 道题没掌握。
boss = 首领
boss-waits = 还不行。这张地图上还有 { $count } 个对手没被打败。
boss-greeting = 你竟然走到了这里。让我看看你记住了多少。
boss-terms = { $asked } 题答对 { $needed } 题就获胜。先问你的错题。
duellist = 心算高手
duellist-greeting = 拿出计算器！你能算出我的数吗？
duellist-terms = 限时计算器对决。获胜可得 { $xp } 经验{ $hp ->
    [0] 。
   *[other] ，落败扣 { $hp } 点生命。
}
duel = 对决
duel-headline = 对决规则
duel-hp = 对决的生命单独计算，先耗尽的一方落败。
lessons = 知识点
lessons-none = 你遇到的告示牌和向导讲的内容会保存在这里，方便重读。
lessons-entry = 地图 { $map }：{ $title }
lesson-heading = { $title }（{ $page }/{ $pages }）
lesson-done = 知道了
sign = 告示牌
guide = 向导
places-thing = { $kind }：{ $name }
