### Spanish, model-translated. It says "tú", and avoids words that only one country uses.

## As in en/access.ftl

places = Ir a…
places-away = { $name }, a { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}
places-onward = Al sur: { $name }
places-back = Al norte: { $name }
places-locked = La puerta sur, cerrada
settings-system = Sistema
settings-high-contrast = Alto contraste
settings-read-aloud = Leer en voz alta
pause = Pausa
read-again = Leer otra vez
question-heading = Pregunta { $number } de { $count }, de { $name }
mirror-right = Correcta
mirror-wrong = Incorrecta
mirror-picture = Imagen
mirror-gap = hueco
collection-unknown = Número { $number }, aún por conocer
collection-won = en tu Colección
calculator-left = Cursor a la izquierda
calculator-right = Cursor a la derecha
calculator-clear = Borrar todo

## As in en/class.ftl

class-join-at = Únete en
class-no-server = El servidor no responde.
class-goal = Nuestra meta
class-goal-reached = ¡Meta alcanzada!
class-goal-count = Aciertos: { $solved } de { $goal }
class-players = { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
}
class-board-quiz = Aventura
class-board-reaper = Modo Parca
class-xp = { $xp } XP
class-levels = { $count ->
    [one] { $count } nivel
   *[other] { $count } niveles
}
class-board = Nuestra clase
class-your-code = Tu código: { $code }
class-your-place = Estás en el puesto { $place }.
class-offline = Sin conexión: puede que esto no esté al día.
class-save-unreadable = No se pudo leer tu partida guardada, así que esta empieza de cero.
class-save-newer = Tu partida guardada es de una versión más nueva. Se conserva, y esta no se guardará encima.

## As in en/common.ftl

language-direction = ltr
language-thousands = { "\u00A0" }
language-decimal = ,
language-letters = ABCDEFGHIJKLMNÑOPQRSTUVWXYZ␣
language-name-characters = { "" }
back = Volver
close = Cerrar
continue = Continuar
next = Siguiente
previous = Anterior
ok = Aceptar
resume = Seguir
paused = En pausa
settings = Ajustes
scores = Récords
collection = Colección
how-to-play = Cómo jugar
title-screen = Menú principal
new-run = Nueva partida
reaper-mode = Modo Parca
game-over = FIN DEL JUEGO
more = ▼ más
hp = PV
xp = XP
level = Nivel { $level }
level-short = Nv. { $level }
percent = { $number }{ "\u00A0" }%
seconds = { $number } s
part-of = { $part } de { $whole }
quoted = «{ $text }»
continue-as = Continuar: { $name }, nivel { $level }
not-now = Ahora no

## As in en/menus.ftl

title-results = Resultados: { $name }, nivel { $level }
run-classic = Partida clásica
run-classroom = Partida tranquila
run-mastery = Partida de maestría
title-quit = Salir
confirm-keep = Conservarla
name-prompt = ¿Cómo te llamas?
name-hint = Escribe tu nombre o elige las letras.
name-default = Visitante
name-start = Empezar
name-delete = Borrar
collection-next = Siguiente ▶
collection-previous = ◀ Anterior
collection-place = Mapa { $map } de { $maps }: { $name }
collection-tally = Tienes { $caught } de { $total } · { $defeated } en esta partida ★
collection-duels = Duelos ganados
collection-seen = Preguntas vistas
collection-unmet = Alguien te espera en el mapa { $map }, { $name }.
scores-headline = Récords
scores-quiz = Aventura
scores-quiz-row = Nivel { $level } · { $points } XP
scores-reaper-row = Niveles: { $level } · Daño: { $points }
scores-none = Aún no hay récords. El primer puesto te espera.
settings-off = No
settings-on = Sí
settings-music = Música
settings-effects = Efectos
settings-full-screen = Pantalla completa
settings-text-size = Tamaño del texto
settings-reduced-motion = Menos movimiento
settings-sample = Así se ven las preguntas.
settings-done = Listo

## As in en/page.ftl

page-game = El juego
page-loading = Cargando…
page-no-script = Este juego necesita JavaScript. Si esto es una vista previa, abre el archivo en un navegador.
page-reload = Recargar
page-download = Se pidió a tu navegador que descargue { $file }.
page-copy-text = Algunos sitios no permiten descargas. Si no llegó ningún archivo, copia este texto y envíaselo a tu profe.
page-copy-picture = Algunos sitios no permiten descargas. Si no llegó ningún archivo, copia esta imagen o haz una captura de pantalla.
page-file-text = El texto del archivo
page-card = Tu tarjeta para compartir
page-copy = Copiar
page-close = Cerrar
page-copied = Copiado.
page-selected = El texto está seleccionado. Cópialo desde ahí.
page-other-tab = Este juego ha avanzado en otra pestaña. Recarga para seguir aquí.
page-no-webgl = Este juego necesita WebGL, y este navegador lo tiene desactivado.
page-graphics-lost = El navegador ha cerrado los gráficos del juego. Recarga para seguir.
page-too-old = Este navegador es demasiado antiguo para el juego. Actualízalo o prueba con otro.
page-cut-short = Esta página está incompleta. Cárgala o cópiala otra vez.
page-cannot-start = El juego no puede iniciarse: { $error }.
page-stopped = El juego se ha detenido ({ $error }). Recarga para seguir desde lo último que se guardó.
page-no-platform = No se encontró ninguna plataforma educativa. Puedes jugar, pero tu profe no lo verá.
page-platform-failed = La plataforma educativa no guardó tu avance. Revisa tu conexión.
page-class-name = Tu nombre
page-class-code = Tu código
page-class-join = Unirme a la clase
page-class-continue = Seguir como { $name }
page-class-new = Aún no tengo código
page-class-has-code = Tengo un código
page-class-keep-code = Apunta tu código. Con él puedes seguir jugando en otro dispositivo:
page-class-play = Jugar
page-class-closed = Tu profe ha cerrado las inscripciones. Si ya has jugado, usa tu código.
page-class-full = Esta clase está llena.
page-class-unknown-code = Nadie en esta clase tiene ese código. Revísalo o pregunta a tu profe.
page-class-bad-name = Primero escribe tu nombre.
page-class-gone = Ese perfil ya no está en esta clase.
page-class-unreachable = No se puede conectar con la clase. Revisa tu conexión e inténtalo de nuevo.
page-class-offline = Sin conexión. Sigue jugando: tus respuestas se enviarán más tarde.
page-class-connected = Vuelves a tener conexión.
page-class-removed = Ya no estás en esta clase. Recarga la página para unirte otra vez.
page-class-corrected = Tu profe ha corregido el juego. Recarga la página para tener la nueva versión.
page-class-goal = ¡Tu clase ha alcanzado su meta!

## As in en/players.ftl

players = Perfiles
players-heading = ¿Quién juega?
players-none = Nadie ha jugado aún en este dispositivo.
players-new = Nuevo perfil
players-import = Cargar de un archivo
players-mine = Mi página
players-not-me = No soy { $name }
name-taken = { $name } ya juega aquí. Añade una inicial o elige ese nombre en Perfiles.
player-summary = Nivel { $level } · { $minutes } min de juego
player-summary-no-run = Sin partida aún · { $minutes } min de juego
player-carry = Para seguir en otro dispositivo, guarda tu perfil en un archivo y cárgalo allí desde Perfiles.
player-figure = Mi personaje
player-rename = Cambiar nombre
player-export = Guardar en archivo
player-remove = Eliminar
player-remove-heading = ¿Eliminar este perfil?
player-remove-text = Esto borra de este dispositivo las partidas, la Colección, los récords y los resultados de { $name }.
player-file-loaded = Hola, { $name }. Tu progreso ya está aquí.
player-file-twice = { $name } ya está en este dispositivo
player-file-here = En este dispositivo
player-file-there = En el archivo
player-file-keep = Conservar el de aquí
player-file-use = Usar el del archivo
player-file-wrong = Ese archivo no es un perfil. Crea uno con «{ player-export }», en { players-mine }.
player-file-other-game = Ese perfil es de otro juego.
player-file-newer = Ese archivo es de un PokéLenny más nuevo.
player-file-unsupported = Aquí no se pueden cargar archivos.
desktop-no-player-file = Suelta el archivo del perfil en esta ventana, o ponlo en { $folder } e inténtalo de nuevo.
look-heading = Elige tu personaje
look-hair = Pelo
look-hair-colour = Color de pelo
look-clothes = Ropa
look-clothes-colour = Color de ropa
look-skin = Piel
look-extra = Accesorio
look-done = Así soy yo

## As in en/question.ftl

answer-button = Responder
answer-show-keys = Ver teclado
answer-hide-keys = Ocultar teclado
answer-space = espacio
answer-yours = Tu respuesta
answer-right = Respuesta correcta
answer-gap = Hueco { $number }
answer-true = Verdadero
answer-false = Falso
answer-others = Las demás opciones
answer-tag-yours = tuya
answer-tag-missed = faltó
bonus-question = ★ PREGUNTA EXTRA: +{ $xp } XP y +{ $hp } PV ★
hint-several = Puede haber varias correctas. Márcalas todas.
hint-pick-gap = Elige qué va en el hueco iluminado.
hint-type-gap = Escribe en el hueco iluminado.
hint-match = Elige la pareja de cada uno, o arrástrala.
hint-order = Elige un elemento y luego su lugar. O arrástralo.
hint-order-held = Ahora elige dónde va.
hint-number = Escribe un número.
hint-typed = Escribe tu respuesta.
refusal-almost = Casi: revisa la ortografía
refusal-no-such-choice = Esa opción no existe
refusal-unfinished = Primero termina tu respuesta
refusal-not-a-number = Escribe un número, como 12, -0,5 o 3/4
refusal-too-long = Esa respuesta es demasiado larga
verdict-right = ¡Correcto! Diste en el blanco.
verdict-key = Esta es la respuesta correcta.
verdict-wrong = ¡Fallaste! { $legend }
legend-one = La respuesta correcta lleva un ✓.
legend-several = Las respuestas correctas llevan un ✓.
legend-gaps = El ✓ indica lo correcto.
legend-order = Compara los dos órdenes.
legend-compare = Compara las dos respuestas.
review-none = Nada que repasar
review-none-note = No has fallado ninguna pregunta en esta partida.
review-heading = Pregunta fallada { $number } de { $count }
review-asker = La preguntó { $name }
viewer-zoom = Ampliar
viewer-whole = Entera

## As in en/quiz.ftl

restart-heading = ¿Empezar otra partida?
restart-over = Se borrarán el resumen y las preguntas falladas de la última partida de { $name }. La Colección y los récords se conservan.
restart-under-way = Esto termina la partida de { $name }, que va por el nivel { $level }. La Colección y los récords se conservan.
tutorial-walk = Acércate a alguien para lanzarle un reto
tutorial-win = Acierta { $needed } de { $asked } para ganar. Si aciertas todas, te curas
tutorial-miss = Cada fallo cuesta { $hp } PV. Con 0, se acaba la partida
tutorial-miss-forgiven = Cada fallo cuesta { $hp } PV. Con 0, vuelves a la entrada y sigues jugando
tutorial-miss-free = Fallar no cuesta nada, y te muestra la respuesta
tutorial-goal-mastery = Vence a todos los rivales y acierta cada pregunta una vez. Las que falles vuelven.
tutorial-goal-one-map = Vence a todos los rivales para ganar.
tutorial-goal-last-map = Sube de nivel para abrir el camino al sur y supera el último mapa.
tutorial-goal-everybody = Sube de nivel para abrir el camino al sur y vence a todos los rivales.
tutorial-keys = Flechas, clic o toque para caminar · Mayús para correr · letras para responder · Esc para pausar
tutorial-go = ¡Vamos!
gain-xp = +{ $xp } XP
gain-hp = +{ $hp } PV
loss-hp = −{ $hp } PV
result-lost = Esta vez no
result-needed = Acertaste { $right } de { $asked }. Necesitas { $needed } para ganar.
result-stays = { $name } se queda aquí, y puedes volver a intentarlo cuando quieras.
result-won = ¡Ganaste!
result-perfect = ¡VICTORIA PERFECTA!
result-joins = ¡{ $name } se une a tu Colección!
result-score = Acertaste { $right } de { $asked }.
result-gate = ¡{ $name } se aparta de la puerta!
result-boss = ¡Venciste a { $name }!
result-nearly = Ya casi
result-to-master = { $count ->
    [one] Te queda { $count } pregunta por dominar.
   *[other] Te quedan { $count } preguntas por dominar.
}
result-holds-out = { $name } se queda hasta que las aciertes todas.
bout-go-perfect = ¡Ya ganaste! Ve por el pleno
bout-beaten = ¡Ya ganaste! Termina la ronda
bout-back = Repite una pregunta anterior
fallen = Sin PV
fallen-back = Vuelves a la entrada de { $place }.
fallen-healed = Tus PV vuelven a estar al máximo.
fallen-kept = Conservas tu nivel, tus XP y todas tus victorias.
level-up = ¡SUBES DE NIVEL!  Nv. { $level }
level-up-map = Mapa { $map } desbloqueado: { $name }
level-up-rate = XP por acierto: { $old }{ "\u00A0" }→{ "\u00A0" }{ $new }
level-up-opponents = Nuevos rivales: +{ $count }
level-up-boss = { $name } guarda la puerta hasta que ganes su duelo
cleared = Mapa superado
cleared-note = No queda nadie a quien retar, así que recibes los XP que te faltan para el siguiente nivel.
pause-review = Repasar fallos
pause-results = Guardar resultados
pause-editor = Volver al editor
ending-victory = ¡VICTORIA!
ending-won = { $name } ha completado { $title }.
ending-complete = { $name } ha completado { $title } y ha vencido a todo el mundo.
ending-lost = { $name } se quedó sin PV en { $place }.
ending-play-on = Seguir jugando
ending-share = Compartir tarjeta
figure-score = Puntuación
figure-xp = { $xp } XP
figure-level = Nivel
figure-defeated = Rivales vencidos
figure-right = Aciertos
figure-share = { $right } de { $answers } ({ $percent }{ "\u00A0" }%)
figure-perfects = Victorias perfectas
figure-streak = Mejor racha
figure-falls = Veces sin PV
share-won = ¡{ $name } ganó!
share-reached = { $name } llegó al nivel { $level }
share-failed = No se pudo crear la tarjeta: { $why }

## As in en/reaper.ftl

coins = { $count ->
    [one] { $count } moneda
   *[other] { $count } monedas
}
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
lobby-headline = Modo Parca
lobby-motto = El papeleo no acaba nunca, y solo tienes una calculadora.
lobby-best = Récord: { $name }, con { $levels ->
    [one] { $levels } nivel
   *[other] { $levels } niveles
} y { $damage } de daño
lobby-continue-practice = Seguir practicando, nivel { $level }
lobby-new = Nueva partida
lobby-practice = Practicar sin reloj
lobby-practice-afresh = Practicar desde cero
lobby-afresh-heading = ¿Empezar de cero?
lobby-afresh = Empezar de cero
lobby-ends-game = Esto termina la partida en curso, que va por el nivel { $level }. Su puntuación se conserva.
lobby-ends-practice = Esto termina la práctica en curso, que va por el nivel { $level }.
reap-headline = Cómo segar
reap-target = Forma el objetivo con los seis números y { $signs }. Usa cada número una vez como máximo.
reap-points = Cada forma distinta da un punto por número y por signo: { $example } vale 5 puntos. Cambiar el orden no cuenta como otra forma.
reap-padding = Una parte que no cambia nada, como { $padding }, no da puntos.
reap-damage = Tu daño es puntos × { $each } × Atq, y hasta ×{ $most } si golpeas pronto. La suerte es la probabilidad de un golpe crítico.
reap-clash = Tu golpe choca con el del enemigo. Quien hace menos daño pierde la diferencia, dividida entre su Def.
reap-heal = Las victorias dan monedas para mejoras. Los PV no vuelven solos: solo { $item } cura, { $hp } PV.
reap-bosses = { $every ->
    [one] En cada nivel
   *[other] Cada { $every } niveles
} llega un jefe, con una regla que puedes ignorar. Si la cumples, ganas { coins } de premio.
reap-keys =
    Escribe o toca. Enter anota una línea, y otro Enter golpea.
    { "*" } y x multiplican, / divide, C borra, Esc pausa.
reap-done = Entendido
reap-paused = Tu partida está guardada. Un turno en pausa conserva su tiempo y sus puntos, y recibe números nuevos.
reap-paused-strict = Tu partida está guardada. Un turno en pausa conserva su tiempo y sus puntos, y recibe números nuevos. Los puntos de antes y de después no se suman: cuenta el total más alto.
briefing-boss = Jefe: { $name }
briefing-condition = { $name }: en este combate { $demand }. Si lo cumples, ganas { coins } de premio.
briefing-resumed = Tu turno sigue con números nuevos. Llevas { points }.
briefing-carry-on = Seguir
briefing-fight = Luchar
stat-damage = Daño
stat-atk = Atq
stat-def = Def
stat-time = Tiempo
stat-no-limit = Sin límite
stat-targets = Objetivos
demand-never = no vale { $operations }
demand-always = siempre hay que { $operations }
demand-add = sumar (+)
demand-subtract = restar (−)
demand-multiply = multiplicar (×)
demand-divide = dividir (÷)
demand-or = { $first } ni { $second }
demand-and = { $first } y { $second }
demand-odd = solo valen números impares
demand-even = solo valen números pares
demand-list = { $first }, { $second }
calculator-target = OBJETIVO
calculator-enter = Anotar
calculator-practice = Práctica: tómate el tiempo que quieras
calculator-untimed = Tómate el tiempo que quieras
calculator-prompt = Forma { $target } con los números de abajo
calculator-worth = = { $target }, vale { points }
calculator-breaks = = { $target }, pero pierdes el premio
calculator-accepted = +{ points }. Busca otra o golpea
calculator-broke = +{ points }, pero pierdes el premio
calculator-give-up = Sin puntos aún. Repite para rendirte
flaw-empty = Primero escribe una operación
flaw-too-long = No cabe en la calculadora
flaw-character = La calculadora no tiene la tecla { $key }
flaw-unbalanced = Falta o sobra un paréntesis
flaw-operand = Falta un número
flaw-operator = Falta un signo
flaw-not-dealt = El { $number } no está entre tus números
flaw-used-twice = El { $number } solo se puede usar una vez
flaw-zero = Eso divide entre cero
flaw-wrong-value = Eso da { $value }, no { $target }
flaw-padding = El relleno no cuenta como otra forma
flaw-repeat = Repetida: cambiar el orden no cuenta
receipt-heading = RECIBO
receipt-bonus = Premio: { $demand }
receipt-bonus-lost = Premio perdido: { $demand }
receipt-hint = Cada forma distinta de llegar al objetivo refuerza tu golpe. Las más largas suman más.
receipt-earlier = { $count } más arriba
receipt-kept = Conservas { points } de antes de la pausa. Las formas con estos números cuentan cuando sumen más.
strike = Golpear
strike-nothing = Sin puntos aún
strike-for = Golpe de { $damage }
strike-kept = { points } de antes de la pausa
strike-note = { points } · Enter con la línea vacía
clash-versus = { $mine } contra { $theirs }
clash-critical = ¡CRÍTICO!
clash-even = Empate
clash-points = { points } × { $each }
clash-no-way = Ninguna forma hallada
clash-time = Tiempo restante
clash-critical-hit = ¡Golpe crítico!
clash-base = Base
clash-roll = Dado
clash-def = ÷ { $factor } Def
clash-missed = ¡Fallaste! Una forma era { $sum }
clash-cleared = ¡Nivel { $level } superado! Ganas { coins }.
clash-cleared-bonus = ¡Nivel { $level } superado! Ganas { coins }, y { $bonus } más de premio.
clash-cancelled = Los daños se anulan exactamente.
clash-you-lose = Pierdes { $hp } PV: { $working }
clash-enemy-loses = { $name } pierde { $hp } PV: { $working }
clash-to-shop = A la tienda
clash-clock-off = Fin de jornada
clash-next = Otro turno
shop-heading = Armario de material
shop-hint = Cada compra cuesta más que la anterior. Las monedas no caducan.
shop-bought = Compraste: { $item }.
shop-short = { $count ->
    [one] Te falta { $count } moneda.
   *[other] Te faltan { $count } monedas.
}
shop-useless = Eso no te serviría de nada.
shop-no-use = No hace falta
shop-next-boss = Ahora, un jefe →
shop-next-level = Nivel { $level } →
shop-hp = Más PV, y te cura
shop-atk = Atq: golpea más fuerte
shop-def = Def: pierde menos
shop-luck = Suerte: golpes críticos
shop-time = Tiempo por turno
shop-change = { $before } → { $after }
reaped-by = Te detuvo
reaped-foe = { $name }, nivel { $level }
reaped-levels = Niveles superados
reaped-damage = Daño causado
reaped-practice = La práctica no puntúa.
reaped-best = ¡Nuevo récord!
reaped-rank = Puesto { $rank } en los récords.
reaped-again = Jugar otra vez

## As in en/saves.ftl

save-heading = Sobre tu partida guardada
save-failed = No se guardó. { $why }
save-read-only = { $why } Puedes jugar, pero no se guardará nada.
save-damaged = Tu partida guardada estaba dañada y se apartó como { $file }. Se usará la última copia buena.
save-lost = Tu partida guardada estaba dañada y se apartó como { $file }. No hay ninguna copia buena, así que el juego empieza de cero.
save-newer = Tu partida guardada es de un PokéLenny más nuevo, y se deja como está.
save-play-test = Una partida de prueba no guarda archivos.
desktop-locked = Este juego ya está abierto en otra ventana.
desktop-unreadable = No se puede leer { $file }: { $error }.
desktop-unwritable = No se puede escribir { $file }: { $error }.
desktop-saved = Guardado como { $file }
browser-no-storage = Este navegador no deja que la página guarde datos.
browser-only-text = Un navegador solo puede guardar texto.
browser-full = El almacenamiento de este navegador está lleno o desactivado.
browser-download = Se pidió a tu navegador que descargue { $file }

## As in en/world.ftl

hud-place = Mapa { $map } de { $maps } · { $left ->
    [one] queda { $left }
   *[other] quedan { $left }
}
hud-head-south = Mapa { $map } desbloqueado: ve al sur
hud-head-north = Quedan rivales al norte
refusal-wall = El camino está bloqueado
refusal-occupied = Ahí hay alguien
refusal-locked = Zona cerrada: sube de nivel para seguir
refusal-guarded = El jefe guarda esta puerta
refusal-nobody = Ahí no hay nadie
challenge-greeting = ¿Te animas con unas preguntas?
challenge-rematch = ¿Vienes por la revancha? Aún puedes ganar, aunque ya no con una victoria perfecta.
challenge-accept = ¡Al duelo!
challenge-untimed = Sin reloj
challenge-best = Tu mejor marca aquí es de { $count ->
    [one] { $count } acierto
   *[other] { $count } aciertos
}. Ganarás XP cuando la superes.
challenge-holds-out = Me has vencido, pero { $count ->
    [one] te queda { $count } pregunta
   *[other] te quedan { $count } preguntas
} por dominar.
boss = Jefe
boss-waits = Todavía no. En este mapa { $count ->
    [one] queda { $count } rival
   *[other] quedan { $count } rivales
} en pie.
boss-greeting = Así que has llegado hasta aquí. Veamos qué se te ha quedado.
boss-terms = Acierta { $needed } de { $asked } para ganar. Primero van las que fallaste.
duellist = Duelista
duellist-greeting = ¡Saca la calculadora! ¿Puedes formar mis números?
duellist-terms = Un duelo de calculadora, contra reloj. Ganar da { $xp } XP{ $hp ->
    [0] .
   *[other] , y perder cuesta { $hp } PV.
}
duel = Duelo
duel-headline = Cómo es un duelo
duel-hp = Un duelo tiene sus propios PV. Pierde quien se queda antes sin ellos.
lessons = Lecciones
lessons-none = Lo que dicen los letreros y los guías se guarda aquí, para releerlo.
lessons-entry = Mapa { $map }: { $title }
lesson-heading = { $title } ({ $page }/{ $pages })
lesson-done = Entendido
sign = Letrero
guide = Guía
places-thing = { $kind }: { $name }
