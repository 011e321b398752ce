### Modern Standard Arabic, model-translated. It has the digits 0 to 9, as the keyboard and the calculator do.

## As in en/access.ftl

places = اذهب إلى…
places-away = { $name }، { $steps ->
    [one] خطوة واحدة
    [two] خطوتان
    [few] { $steps } خطوات
   *[other] { $steps } خطوة
}
places-onward = جنوبًا إلى { $name }
places-back = شمالًا إلى { $name }
places-locked = البوابة الجنوبية، مغلقة
settings-system = النظام
settings-high-contrast = تباين عالٍ
settings-read-aloud = القراءة بصوت عالٍ
pause = إيقاف مؤقت
read-again = إعادة القراءة
question-heading = السؤال { $number } من { $count }، من { $name }
mirror-right = إجابة صحيحة
mirror-wrong = إجابة خاطئة
mirror-picture = صورة
mirror-gap = فراغ
collection-unknown = رقم { $number }، لم تلتقِ به بعد
collection-won = في مجموعتك
calculator-left = المؤشر إلى اليسار
calculator-right = المؤشر إلى اليمين
calculator-clear = مسح الكل

## As in en/class.ftl

class-join-at = انضم عبر
class-no-server = الخادم لا يستجيب.
class-goal = هدفنا
class-goal-reached = تحقق الهدف!
class-goal-count = الإجابات الصحيحة: { $solved } من { $goal }
class-players = { $count ->
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}
class-board-quiz = جولة الأسئلة
class-board-reaper = وضع الحاصد
class-xp = { $xp } خبرة
class-levels = { $count ->
    [one] مستوى واحد
    [two] مستويان
    [few] { $count } مستويات
   *[other] { $count } مستوى
}
class-board = صفّنا
class-your-code = رمزك: { $code }
class-your-place = أنت في المركز { $place }.
class-offline = لا يوجد اتصال، فقد تكون هذه البيانات قديمة.
class-save-unreadable = تعذرت قراءة لعبتك المحفوظة، لذا تبدأ هذه من جديد.
class-save-newer = لعبتك المحفوظة من إصدار أحدث. ستبقى كما هي، ولن تُحفظ هذه اللعبة فوقها.

## As in en/common.ftl

language-direction = rtl
language-thousands = ,
language-decimal = .
language-letters = ابتثجحخدذرزسشصضطظعغفقكلمنهوي
language-name-characters = { "" }
back = رجوع
close = إغلاق
continue = متابعة
next = التالي
previous = السابق
ok = حسنًا
resume = استئناف
paused = توقف مؤقت
settings = الإعدادات
scores = النقاط
collection = المجموعة
how-to-play = طريقة اللعب
title-screen = القائمة الرئيسية
new-run = جولة جديدة
reaper-mode = وضع الحاصد
game-over = انتهت اللعبة
more = ▼ المزيد
hp = صحة
xp = خبرة
level = المستوى { $level }
level-short = مستوى { $level }
percent = { $number }%
seconds = { $number } ث
part-of = { $part } من { $whole }
quoted = «{ $text }»
continue-as = متابعة: { $name }، المستوى { $level }
not-now = ليس الآن

## As in en/menus.ftl

title-results = النتائج: { $name }، المستوى { $level }
run-classic = جولة كلاسيكية
run-classroom = جولة هادئة
run-mastery = جولة الإتقان
title-quit = خروج
confirm-keep = الاحتفاظ بها
name-prompt = ما اسمك؟
name-hint = اكتبه أو اختر الحروف.
name-default = لاعب
name-start = ابدأ
name-delete = حذف
collection-next = التالي ◀
collection-previous = ▶ السابق
collection-place = الخريطة { $map } من { $maps }: { $name }
collection-tally = جمعت { $caught } من { $total } · { $defeated } في هذه الجولة ★
collection-duels = مرات الفوز
collection-seen = أسئلة رأيتها
collection-unmet = هناك من ينتظرك في الخريطة { $map }، { $name }.
scores-headline = أعلى النقاط
scores-quiz = جولة الأسئلة
scores-quiz-row = المستوى { $level } · الخبرة { $points }
scores-reaper-row = المستويات { $level } · الضرر { $points }
scores-none = لا نقاط بعد. المركز الأول في انتظارك.
settings-off = إيقاف
settings-on = تشغيل
settings-music = الموسيقى
settings-effects = المؤثرات
settings-full-screen = ملء الشاشة
settings-text-size = حجم النص
settings-reduced-motion = تقليل الحركة
settings-sample = هكذا تظهر الأسئلة.
settings-done = تم

## As in en/page.ftl

page-game = اللعبة
page-loading = جارٍ التحميل…
page-no-script = تحتاج هذه اللعبة إلى JavaScript. إن كانت هذه معاينة فافتح الملف في متصفح.
page-reload = إعادة التحميل
page-download = طُلب من متصفحك تنزيل { $file }.
page-copy-text = بعض المواقع تمنع التنزيل. إن لم يصلك ملف فانسخ هذا النص وأرسله إلى معلمك.
page-copy-picture = بعض المواقع تمنع التنزيل. إن لم يصلك ملف فانسخ هذه الصورة أو التقط صورة للشاشة.
page-file-text = نص الملف
page-card = بطاقتك للمشاركة
page-copy = نسخ
page-close = إغلاق
page-copied = تم النسخ.
page-selected = النص محدد. انسخه من مكانه.
page-other-tab = تقدمت هذه اللعبة في علامة تبويب أخرى. أعد التحميل لتتابع هنا.
page-no-webgl = تحتاج هذه اللعبة إلى WebGL، وهو معطل في هذا المتصفح.
page-graphics-lost = أوقف المتصفح رسوم اللعبة. أعد التحميل لتتابع.
page-too-old = هذا المتصفح أقدم من أن يشغّل اللعبة. حدّثه أو جرّب غيره.
page-cut-short = هذه الصفحة ناقصة. حمّلها أو انسخها من جديد.
page-cannot-start = تعذر بدء اللعبة: { $error }.
page-stopped = توقفت اللعبة ({ $error }). أعد التحميل لتتابع من آخر حفظ.
page-no-platform = لم يُعثر على منصة تعليمية. يمكنك اللعب، لكن معلمك لن يرى ذلك.
page-platform-failed = لم تحفظ المنصة التعليمية تقدمك. تحقق من اتصالك.
page-class-name = اسمك
page-class-code = رمزك
page-class-join = الانضمام إلى الصف
page-class-continue = المتابعة باسم { $name }
page-class-new = هذه أول مرة لي
page-class-has-code = معي رمز
page-class-keep-code = دوّن رمزك. به تستطيع المتابعة على جهاز آخر:
page-class-play = العب
page-class-closed = أغلق معلمك باب الانضمام. إن كنت قد لعبت من قبل فاستخدم رمزك.
page-class-full = هذا الصف ممتلئ.
page-class-unknown-code = لا أحد في هذا الصف يملك هذا الرمز. تحقق منه، أو اسأل معلمك.
page-class-bad-name = اكتب اسمك أولًا.
page-class-gone = هذا اللاعب لم يعد في هذا الصف.
page-class-unreachable = تعذر الوصول إلى الصف. تحقق من اتصالك وحاول من جديد.
page-class-offline = لا يوجد اتصال. تابع اللعب، وستُرسل إجاباتك لاحقًا.
page-class-connected = عاد الاتصال.
page-class-removed = لم تعد في هذا الصف. أعد تحميل الصفحة لتنضم من جديد.
page-class-corrected = صحّح معلمك اللعبة. أعد تحميل الصفحة لتحصل على النسخة الجديدة.
page-class-goal = حقق صفك هدفه!

## As in en/players.ftl

players = اللاعبون
players-heading = من يلعب؟
players-none = لم يلعب أحد على هذا الجهاز بعد.
players-new = لاعب جديد
players-import = تحميل من ملف
players-mine = صفحتي
players-not-me = لست { $name }
name-taken = الاسم { $name } موجود هنا. أضف إليه حرفًا، أو اختره من «اللاعبون».
player-summary = المستوى { $level } · دقائق اللعب: { $minutes }
player-summary-no-run = لا جولة بعد · دقائق اللعب: { $minutes }
player-carry = لتتابع على جهاز آخر، احفظ تقدمك في ملف، ثم حمّله هناك من «اللاعبون».
player-figure = شخصيتي
player-rename = تغيير الاسم
player-export = حفظ في ملف
player-remove = حذف
player-remove-heading = هل تحذف هذا اللاعب؟
player-remove-text = هذا يمحو من الجهاز كل ما يخص { $name }: الجولات والمجموعة والنقاط والنتائج.
player-file-loaded = أهلًا يا { $name }. تقدمك موجود هنا.
player-file-twice = للاسم { $name } تقدم محفوظ على هذا الجهاز
player-file-here = على هذا الجهاز
player-file-there = في الملف
player-file-keep = إبقاء ما على الجهاز
player-file-use = استخدام ما في الملف
player-file-wrong = هذا ليس ملف لاعب. أنشئ واحدًا بزر «{ player-export }» في «{ players-mine }».
player-file-other-game = ملف اللاعب هذا من لعبة أخرى.
player-file-newer = هذا الملف من إصدار أحدث من PokéLenny.
player-file-unsupported = لا يمكن تحميل الملفات هنا.
desktop-no-player-file = اسحب ملف اللاعب إلى هذه النافذة، أو ضعه في { $folder } وحاول من جديد.
look-heading = اختر شخصيتك
look-hair = الشعر
look-hair-colour = لون الشعر
look-clothes = الملابس
look-clothes-colour = لون الملابس
look-skin = البشرة
look-extra = إكسسوار
look-done = هذه شخصيتي

## As in en/question.ftl

answer-button = أجب
answer-show-keys = إظهار المفاتيح
answer-hide-keys = إخفاء المفاتيح
answer-space = مسافة
answer-yours = إجابتك
answer-right = الإجابة الصحيحة
answer-gap = الفراغ { $number }
answer-true = صواب
answer-false = خطأ
answer-others = الخيارات الأخرى
answer-tag-yours = اختيارك
answer-tag-missed = فاتتك
bonus-question = ★ سؤال إضافي: اربح { $xp } خبرة و{ $hp } صحة ★
hint-several = قد تصح أكثر من إجابة. اختر كل الصحيح.
hint-pick-gap = اختر ما يملأ الفراغ المضيء.
hint-type-gap = اكتب في الفراغ المضيء.
hint-match = اختر لكل عنصر ما يناسبه، أو اسحبه إليه.
hint-order = اختر عنصرًا ثم مكانه، أو اسحبه.
hint-order-held = والآن اختر مكانه.
hint-number = اكتب عددًا.
hint-typed = اكتب إجابتك.
refusal-almost = اقتربت: راجع الإملاء
refusal-no-such-choice = هذا الخيار غير موجود
refusal-unfinished = أكمل إجابتك أولًا
refusal-not-a-number = اكتب عددًا مثل 12 أو { "\u200E" }-0.5 أو 3/4
refusal-too-long = هذه الإجابة طويلة جدًا
verdict-right = صحيح! أصبت الهدف.
verdict-key = هذه هي الإجابة الصحيحة.
verdict-wrong = لم تُصب! { $legend }
legend-one = على الإجابة الصحيحة علامة صح.
legend-several = على الإجابات الصحيحة علامة صح.
legend-gaps = علامات صح تبيّن ما كان صحيحًا.
legend-order = قارن بين الترتيبين.
legend-compare = قارن بين الإجابتين.
review-none = لا شيء للمراجعة
review-none-note = لم تخطئ في أي سؤال في هذه الجولة.
review-heading = الخطأ { $number } من { $count }
review-asker = سؤال من { $name }
viewer-zoom = تكبير
viewer-whole = كاملة

## As in en/quiz.ftl

restart-heading = هل تبدأ جولة جديدة؟
restart-over = سيُحذف ملخص جولة { $name } الأخيرة وأخطاؤها. تبقى المجموعة وأعلى النقاط.
restart-under-way = هذا ينهي جولة { $name }، وهي في المستوى { $level }. تبقى المجموعة وأعلى النقاط.
tutorial-walk = اقترب من أي شخص لتتحداه
tutorial-win = أصب في { $needed } من { $asked } لتفوز. وإن أصبت فيها كلها زادت صحتك
tutorial-miss = كل خطأ يُنقص صحتك { $hp }. وعند 0 تنتهي جولتك
tutorial-miss-forgiven = كل خطأ يُنقص صحتك { $hp }. وعند 0 تعود إلى المدخل وتتابع
tutorial-miss-free = الخطأ لا يكلفك شيئًا، ويُريك الإجابة
tutorial-goal-mastery = اهزم كل المنافسين، وأجب عن كل سؤال إجابة صحيحة مرة. وما تخطئ فيه يعود إليك.
tutorial-goal-one-map = اهزم كل المنافسين لتفوز.
tutorial-goal-last-map = ارفع مستواك لتفتح طريق الجنوب، وأكمل الخريطة الأخيرة.
tutorial-goal-everybody = ارفع مستواك لتفتح طريق الجنوب، واهزم كل المنافسين.
tutorial-keys = الأسهم أو النقر أو اللمس للمشي · Shift للركض · الحروف للإجابة · Esc للتوقف
tutorial-go = هيا بنا
gain-xp = +{ $xp } خبرة
gain-hp = +{ $hp } صحة
loss-hp = −{ $hp } صحة
result-lost = ليس هذه المرة
result-needed = إجاباتك الصحيحة { $right } من { $asked }. تحتاج إلى { $needed } لتفوز.
result-stays = ستجد { $name } هنا، ويمكنك المحاولة من جديد متى شئت.
result-won = لقد فزت!
result-perfect = فوز كامل!
result-joins = الآن في مجموعتك: { $name }!
result-score = إجاباتك الصحيحة { $right } من { $asked }.
result-gate = لم تعد البوابة في حراسة { $name }!
result-boss = تغلبت على { $name }!
result-nearly = اقتربت كثيرًا
result-to-master = أسئلة لم تتقنها بعد: { $count }.
result-holds-out = ستجد { $name } هنا حتى تجيب عنها كلها إجابة صحيحة.
bout-go-perfect = فزت! اجعله فوزًا كاملًا
bout-beaten = فزت! أكمل الأسئلة
bout-back = سؤال مر بك من قبل
fallen = نفدت الصحة
fallen-back = عدت إلى مدخل { $place }.
fallen-healed = عادت صحتك كاملة.
fallen-kept = يبقى لك مستواك وخبرتك وكل انتصاراتك.
level-up = ارتقيت إلى المستوى { $level }!
level-up-map = فُتحت الخريطة { $map }: { $name }
level-up-rate = الخبرة لكل إجابة صحيحة: { $old }{ "\u00A0" }←{ "\u00A0" }{ $new }
level-up-opponents = منافسون جدد: { $count }
level-up-boss = تبقى البوابة في حراسة { $name } حتى تفوز
cleared = اكتملت الخريطة
cleared-note = لم يبق أحد لتتحداه، لذا أُكملت خبرتك حتى المستوى التالي.
pause-review = مراجعة الأخطاء
pause-results = حفظ النتائج
pause-editor = العودة إلى المحرر
ending-victory = النصر!
ending-won = اكتملت لعبة { $title } على يد { $name }.
ending-complete = اكتملت لعبة { $title } على يد { $name }، بالفوز على الجميع.
ending-lost = نفدت صحة { $name } في { $place }.
ending-play-on = تابع اللعب
ending-share = مشاركة البطاقة
figure-score = النقاط
figure-xp = { $xp } خبرة
figure-level = المستوى
figure-defeated = منافسون هزمتهم
figure-right = الإجابات الصحيحة
figure-share = { $right } من { $answers } ({ $percent }%)
figure-perfects = مرات الفوز الكامل
figure-streak = أطول سلسلة
figure-falls = مرات نفاد الصحة
share-won = الفوز من نصيب { $name }!
share-reached = إنجاز { $name }: المستوى { $level }
share-failed = تعذر إنشاء البطاقة: { $why }

## As in en/reaper.ftl

coins = { $count ->
    [one] عملة واحدة
    [two] عملتان
    [few] { $count } عملات
   *[other] { $count } عملة
}
points = { $count ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $count } نقاط
   *[other] { $count } نقطة
}
lobby-headline = وضع الحاصد
lobby-motto = الأوراق لا تنتهي، وليس معك إلا آلة حاسبة.
lobby-best = الرقم القياسي: { $name }، { $levels ->
    [one] مستوى واحد
    [two] مستويان
    [few] { $levels } مستويات
   *[other] { $levels } مستوى
} وضرر قدره { $damage }
lobby-continue-practice = متابعة التدريب، المستوى { $level }
lobby-new = لعبة جديدة
lobby-practice = تدريب بلا مؤقت
lobby-practice-afresh = بدء التدريب من جديد
lobby-afresh-heading = هل تبدأ من جديد؟
lobby-afresh = ابدأ من جديد
lobby-ends-game = هذا ينهي اللعبة الجارية، وهي في المستوى { $level }. تبقى نقاطها محفوظة.
lobby-ends-practice = هذا ينهي التدريب الجاري، وهو في المستوى { $level }.
reap-headline = كيف تحصد
reap-target = كوّن العدد الهدف من الأعداد الستة والرموز { $signs }. استخدم كل عدد مرة واحدة على الأكثر.
reap-points = كل طريقة مختلفة تكسبك نقطة عن كل عدد وكل رمز، فالطريقة { $example } تكسبك 5 نقاط. تغيير الترتيب ليس طريقة جديدة.
reap-padding = الجزء الذي لا يغيّر شيئًا، مثل { $padding }، لا نقاط له.
reap-damage = ضررك هو النقاط × { $each } × الهجوم، ويُضرب في عدد يصل إلى { $most } إن هاجمت مبكرًا. والحظ هو احتمال الضربة القوية.
reap-clash = تلتقي ضربتك بضربة العدو. وصاحب الضربة الأضعف يخسر الفرق مقسومًا على دفاعه.
reap-heal = الفوز يكسبك عملات للتحسينات. والصحة لا تعود وحدها: علاجك الوحيد «{ $item }»، بمقدار { $hp }.
reap-bosses = يأتي زعيم كل { $every ->
    [one] مستوى
    [two] مستويين
    [few] { $every } مستويات
   *[other] { $every } مستوى
}، ومعه قاعدة لك أن تتجاهلها. إن التزمت بها فمكافأتك { coins }.
reap-keys =
    اكتب أو المس. المفتاح Enter يسجل السطر، وضغطه مرة أخرى يهاجم.
    الرمزان * وx للضرب، والرمز / للقسمة، والحرف C للمسح، والمفتاح Esc للتوقف.
reap-done = فهمت
reap-paused = لعبتك محفوظة. الدور المتوقف يحتفظ بوقته ونقاطه، ويحصل على أعداد جديدة.
reap-paused-strict = لعبتك محفوظة. الدور المتوقف يحتفظ بوقته ونقاطه، ويحصل على أعداد جديدة. لا تُجمع النقاط السابقة واللاحقة، بل يُحتسب الأعلى منهما.
briefing-boss = الزعيم: { $name }
briefing-condition = { $name }: { $demand } في هذه المعركة. المكافأة: { coins }.
briefing-resumed = يستمر دورك بأعداد جديدة. رصيدك حتى الآن: { points }.
briefing-carry-on = متابعة
briefing-fight = إلى المعركة
stat-damage = الضرر
stat-atk = هجوم
stat-def = دفاع
stat-time = الوقت
stat-no-limit = بلا حد
stat-targets = الأهداف
demand-never = لا تستخدم { $operations }
demand-always = استخدم دائمًا { $operations }
demand-add = الجمع (+)
demand-subtract = الطرح (−)
demand-multiply = الضرب (×)
demand-divide = القسمة (÷)
demand-or = { $first } ولا { $second }
demand-and = { $first } و{ $second }
demand-odd = استخدم الأعداد الفردية فقط
demand-even = استخدم الأعداد الزوجية فقط
demand-list = { $first }، و{ $second }
calculator-target = الهدف
calculator-enter = إدخال
calculator-practice = تدريب: خذ ما شئت من الوقت
calculator-untimed = خذ ما شئت من الوقت
calculator-prompt = كوّن { $target } من الأعداد أدناه
calculator-worth = الناتج { $target }، وقيمته { points }
calculator-breaks = الناتج { $target }، لكن المكافأة ستضيع
calculator-accepted = +{ points }. جد طريقة أخرى أو هاجم
calculator-broke = +{ points }، لكن المكافأة ضاعت
calculator-give-up = لا نقاط بعد. اضغط ثانية للاستسلام
flaw-empty = اكتب عملية حسابية أولًا
flaw-too-long = هذا أطول مما تتسع له الحاسبة
flaw-character = ليس في الحاسبة مفتاح { $key }
flaw-unbalanced = الأقواس غير متطابقة
flaw-operand = ينقص عدد
flaw-operator = ينقص رمز عملية
flaw-not-dealt = العدد { $number } ليس من أعدادك
flaw-used-twice = العدد { $number } يُستخدم مرة واحدة فقط
flaw-zero = هذه قسمة على صفر
flaw-wrong-value = الناتج { $value } وليس { $target }
flaw-padding = الحشو ليس طريقة جديدة
flaw-repeat = مكررة: تغيير الترتيب لا يُحتسب
receipt-heading = إيصال
receipt-bonus = المكافأة: { $demand }
receipt-bonus-lost = ضاعت المكافأة: { $demand }
receipt-hint = كل طريقة مختلفة لتكوين الهدف تقوّي ضربتك. والطرق الأطول تقوّيها أكثر.
receipt-earlier = أسطر سابقة: { $count }
receipt-kept = بقي لك من قبل التوقف: { points }. تُحتسب طرق هذه الأعداد حين تزيد نقاطها على ذلك.
strike = هاجم
strike-nothing = لا نقاط بعد
strike-for = هاجم بقوة { $damage }
strike-kept = من قبل التوقف: { points }
strike-note = { points } · Enter في سطر فارغ
clash-versus = { $mine } مقابل { $theirs }
clash-critical = ضربة قوية!
clash-even = تعادل
clash-points = { points } × { $each }
clash-no-way = لم تجد طريقة
clash-time = الوقت المتبقي
clash-critical-hit = ضربة قوية!
clash-base = الأساس
clash-roll = النرد
clash-def = ÷ { $factor } دفاع
clash-missed = لم تُصب! إحدى الطرق: { $sum }
clash-cleared = اجتزت المستوى { $level }! أجرك { coins }.
clash-cleared-bonus = اجتزت المستوى { $level }! أجرك { coins }، ومكافأتك { $bonus }.
clash-cancelled = تعادلت الضربتان تمامًا.
clash-you-lose = نقصت صحتك { $hp }: { $working }
clash-enemy-loses = نقصت صحة { $name } بمقدار { $hp }: { $working }
clash-to-shop = إلى المتجر
clash-clock-off = انتهى الدوام
clash-next = الدور التالي
shop-heading = خزانة اللوازم
shop-hint = كل شراء أغلى من سابقه. والعملات تبقى معك.
shop-bought = اشتريت: { $item }.
shop-short = ينقصك { coins }.
shop-useless = لن يفيدك هذا بشيء.
shop-no-use = بلا فائدة
shop-next-boss = التالي: زعيم ←
shop-next-level = المستوى { $level } ←
shop-hp = صحة أكثر، وعلاج
shop-atk = هجوم: ضرر أكبر
shop-def = دفاع: اخسر أقل
shop-luck = حظ: ضربات قوية
shop-time = وقت لكل دور
shop-change = من { $before } إلى { $after }
reaped-by = أوقفك
reaped-foe = { $name }، المستوى { $level }
reaped-levels = مستويات اجتزتها
reaped-damage = ضرر ألحقته
reaped-practice = التدريب لا تُسجل نقاطه.
reaped-best = رقم قياسي جديد!
reaped-rank = المركز { $rank } في أعلى النقاط.
reaped-again = العب من جديد

## As in en/saves.ftl

save-heading = عن ملف الحفظ
save-failed = لم يتم الحفظ. { $why }
save-read-only = { $why } يمكنك اللعب، لكن لن يُحفظ شيء.
save-damaged = كان ملف الحفظ تالفًا فوُضع جانبًا باسم { $file }. استُخدمت آخر نسخة سليمة بدلًا منه.
save-lost = كان ملف الحفظ تالفًا فوُضع جانبًا باسم { $file }. لا توجد نسخة سليمة، لذا تبدأ اللعبة من جديد.
save-newer = ملف الحفظ من إصدار أحدث من PokéLenny، وقد تُرك كما هو.
save-play-test = اللعب التجريبي لا يحفظ أي ملف.
desktop-locked = هذه اللعبة مفتوحة في نافذة أخرى.
desktop-unreadable = تعذرت قراءة { $file }: { $error }.
desktop-unwritable = تعذرت كتابة { $file }: { $error }.
desktop-saved = حُفظ باسم { $file }
browser-no-storage = هذا المتصفح لا يسمح للصفحة بحفظ البيانات.
browser-only-text = المتصفح لا يحفظ إلا النصوص.
browser-full = مساحة التخزين في هذا المتصفح ممتلئة أو معطلة.
browser-download = طُلب من متصفحك تنزيل { $file }

## As in en/world.ftl

hud-place = الخريطة { $map } من { $maps } · بقي { $left }
hud-head-south = فُتحت الخريطة { $map }: اتجه جنوبًا
hud-head-north = منافسون ينتظرونك في الشمال
refusal-wall = الطريق مسدود
refusal-occupied = هناك من يقف في هذا المكان
refusal-locked = المنطقة مغلقة: ارفع مستواك لتتابع
refusal-guarded = الزعيم يحرس هذه البوابة
refusal-nobody = لا أحد هناك
challenge-greeting = ما رأيك في بضعة أسئلة؟
challenge-rematch = عدت لمباراة أخرى؟ ما زال بإمكانك الفوز، لكنه لن يكون فوزًا كاملًا.
challenge-accept = إلى التحدي!
challenge-untimed = بلا مؤقّت
challenge-best = أكثر عدد من إجاباتك الصحيحة هنا: { $count }. تنال الخبرة حين تتجاوزه.
challenge-holds-out = لقد هزمتني، لكن بقيت أسئلة لم تتقنها: { $count }.
boss = الزعيم
boss-waits = ليس بعد. منافسون لم تهزمهم في هذه الخريطة: { $count }.
boss-greeting = وصلت إلى هنا إذن. لنرَ ما بقي في ذاكرتك.
boss-terms = تفوز إن صحّت { $needed } من إجاباتك الـ{ $asked }. وأسئلتك التي أخطأت فيها تأتي أولًا.
duellist = مبارز الحساب
duellist-greeting = أخرج حاسبتك! هل تستطيع تكوين أعدادي؟
duellist-terms = مبارزة بالحاسبة في سباق مع الوقت. الفوز يكسبك { $xp } خبرة{ $hp ->
    [0] .
   *[other] ، والخسارة تُنقص صحتك { $hp }.
}
duel = مبارزة
duel-headline = طريقة المبارزة
duel-hp = للمبارزة صحة خاصة بها. ومن تنفد صحته أولًا يخسر.
lessons = الدروس
lessons-none = ما تقوله اللافتات والمرشدون يُحفظ هنا لتعيد قراءته.
lessons-entry = الخريطة { $map }: { $title }
lesson-heading = { $title } ({ $page } من { $pages })
lesson-done = فهمت
sign = لافتة
guide = مرشد
places-thing = { $kind }: { $name }
