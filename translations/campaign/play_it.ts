<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.add.gender">
      <source>How should the story speak of {name}?</source>
      <translation>Nella storia, come si parla {name:di}?</translation>
    </message>
    <message id="campaign.add.gender.f">
      <source>She</source>
      <translation>Al femminile</translation>
    </message>
    <message id="campaign.add.gender.m">
      <source>He</source>
      <translation>Al maschile</translation>
    </message>
    <message id="campaign.add.gender.none">
      <source>Leave it open</source>
      <translation>Non specificato</translation>
    </message>
    <message id="campaign.add.goal">
      <source>What do you mean to do?</source>
      <translation>Che cosa volete fare?</translation>
    </message>
    <message id="campaign.add.goal.example">
      <source>Win back the captain’s hat (leave it empty to go back)</source>
      <translation>Riprendere il cappello del capitano (vuoto per tornare indietro)</translation>
    </message>
    <message id="campaign.add.name">
      <source>A name (leave it empty to go back)</source>
      <translation>Un nome (vuoto per tornare indietro)</translation>
    </message>
    <message id="campaign.add.opponent">
      <source>Who stands in the way?</source>
      <translation>Chi vi ostacola?</translation>
    </message>
    <message id="campaign.add.patron">
      <source>Who asks it of you?</source>
      <translation>Chi ve lo chiede?</translation>
    </message>
    <message id="campaign.add.person">
      <source>Add a person</source>
      <translation>Aggiungete una persona</translation>
    </message>
    <message id="campaign.add.person_name">
      <source>Who joins the story?</source>
      <translation>Chi entra nella storia?</translation>
    </message>
    <message id="campaign.add.place">
      <source>Where does it lead?</source>
      <translation>Dove vi porta?</translation>
    </message>
    <message id="campaign.add.place.example">
      <source>The name of a place: Gull Rock</source>
      <translation>Il nome di un luogo: Roccagabbiano</translation>
    </message>
    <message id="campaign.add.prize">
      <source>What are you after there?</source>
      <translation>Che cosa cercate lì?</translation>
    </message>
    <message id="campaign.add.prize.example">
      <source>the captain’s hat</source>
      <translation>il cappello del capitano</translation>
    </message>
    <message id="campaign.add.someone_new">
      <source>Someone new…</source>
      <translation>Una persona nuova…</translation>
    </message>
    <message id="campaign.add.thread">
      <source>Add a thread</source>
      <translation>Aggiungete una trama</translation>
    </message>
    <message id="campaign.add.want">
      <source>What does {name} want?</source>
      <translation>Che cosa vuole {name}?</translation>
    </message>
    <message id="campaign.approach.agility">
      <source>Agility</source>
      <translation>Agilità</translation>
    </message>
    <message id="campaign.approach.deceive">
      <source>Bluff</source>
      <translation>Inganno</translation>
    </message>
    <message id="campaign.approach.endure">
      <source>Endurance</source>
      <translation>Resistenza</translation>
    </message>
    <message id="campaign.approach.force">
      <source>Force</source>
      <translation>Forza</translation>
    </message>
    <message id="campaign.approach.know">
      <source>Knowledge</source>
      <translation>Sapere</translation>
    </message>
    <message id="campaign.approach.luck">
      <source>Luck</source>
      <translation>Fortuna</translation>
    </message>
    <message id="campaign.approach.notice">
      <source>A sharp eye</source>
      <translation>Colpo d’occhio</translation>
    </message>
    <message id="campaign.approach.persuade">
      <source>Persuasion</source>
      <translation>Persuasione</translation>
    </message>
    <message id="campaign.approach.sneak">
      <source>Stealth</source>
      <translation>Furtività</translation>
    </message>
    <message id="campaign.approach.steer">
      <source>Steering</source>
      <translation>Guida</translation>
    </message>
    <message id="campaign.approach.tinker">
      <source>Craft</source>
      <translation>Ingegno</translation>
    </message>
    <message id="campaign.camp">
      <source>Camp</source>
      <translation>La sosta</translation>
    </message>
    <message id="campaign.camp.asks">
      <source>{name}: {question}</source>
      <translation>{name}: {question}</translation>
    </message>
    <message id="campaign.camp.optional">
      <source>Answer aloud. Type a line, and the story may quote it.</source>
      <translation>Rispondete a voce. Se scrivete una riga, la storia potrà citarla.</translation>
    </message>
    <message id="campaign.camp.quiet">
      <source>A quiet night, for once. There is time to mend things and to talk.</source>
      <translation>Una notte tranquilla, per una volta. C’è tempo per le riparazioni e per due chiacchiere.</translation>
    </message>
    <message id="campaign.camp.reminder">
      <source>Asked “{question}”, {name} said: “{words}”</source>
      <translation>Alla domanda «{question}» {name} ha risposto: «{words}»</translation>
    </message>
    <message id="campaign.card.act">
      <source>Main story, act {act}</source>
      <translation>Storia principale, atto {act}</translation>
    </message>
    <message id="campaign.card.cannot_wait">
      <source>It cannot wait</source>
      <translation>Non può aspettare</translation>
    </message>
    <message id="campaign.card.earned">
      <source>Sure, thanks to what you did before</source>
      <translation>Riuscita certa, grazie a ciò che avete fatto prima</translation>
    </message>
    <message id="campaign.card.facts">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="campaign.card.fight.easy">
      <source>A scuffle</source>
      <translation>Una zuffa</translation>
    </message>
    <message id="campaign.card.fight.fair">
      <source>A fight</source>
      <translation>Uno scontro</translation>
    </message>
    <message id="campaign.card.fight.hard">
      <source>A hard fight</source>
      <translation>Uno scontro duro</translation>
    </message>
    <message id="campaign.card.fight_eased">
      <source>What you did before has weakened them.</source>
      <translation>Ciò che avete fatto prima li ha indeboliti.</translation>
    </message>
    <message id="campaign.card.fight_hindered">
      <source>They have had time to prepare.</source>
      <translation>Hanno avuto il tempo di prepararsi.</translation>
    </message>
    <message id="campaign.card.modifier">
      <source>{steps:+} {why}</source>
      <translation>{steps:+} {why}</translation>
    </message>
    <message id="campaign.card.patron">
      <source>For {name:the}</source>
      <translation>Per {name:the}</translation>
    </message>
    <message id="campaign.card.who">
      <source>{name} · {how}</source>
      <translation>{name} · {how}</translation>
    </message>
    <message id="campaign.clock">
      <source>Danger</source>
      <translation>Pericolo</translation>
    </message>
    <message id="campaign.corrected">
      <source>The table corrects “{name}”.</source>
      <translation>Il tavolo corregge «{name}».</translation>
    </message>
    <message id="campaign.cost.clock" numerus="yes">
      <source>{n:words} ticks of the clock</source>
      <translation>
        <numerusform>uno scatto dell’orologio</numerusform>
        <numerusform>{n:words} scatti dell’orologio</numerusform>
      </translation>
    </message>
    <message id="campaign.cost.fight">
      <source>a fight</source>
      <translation>uno scontro</translation>
    </message>
    <message id="campaign.cost.progress">
      <source>lost ground</source>
      <translation>terreno perso</translation>
    </message>
    <message id="campaign.cost.regard">
      <source>{name:own} regard</source>
      <translation>la stima {name:di}</translation>
    </message>
    <message id="campaign.cost.thread">
      <source>the thread is lost</source>
      <translation>la trama è persa</translation>
    </message>
    <message id="campaign.difficulty.easy">
      <source>Simple</source>
      <translation>Semplice</translation>
    </message>
    <message id="campaign.difficulty.fair">
      <source>It takes some skill</source>
      <translation>Ci vuole un po’ di abilità</translation>
    </message>
    <message id="campaign.difficulty.hard">
      <source>A tall order</source>
      <translation>È un’impresa</translation>
    </message>
    <message id="campaign.effect.cooler">
      <source>{name:The} thinks less of you.</source>
      <translation>Scendete nella stima {name:di}.</translation>
    </message>
    <message id="campaign.effect.gone">
      <source>{name:The} is gone from the story.</source>
      <translation>{name:The} esce dalla storia.</translation>
    </message>
    <message id="campaign.effect.progress">
      <source>You gain ground.</source>
      <translation>Guadagnate terreno.</translation>
    </message>
    <message id="campaign.effect.respite">
      <source>The clock of “{thread}” goes back to {clock} of {size}.</source>
      <translation>«{thread}»: l’orologio torna a {clock} su {size}.</translation>
    </message>
    <message id="campaign.effect.setback">
      <source>You lose ground.</source>
      <translation>Perdete terreno.</translation>
    </message>
    <message id="campaign.effect.tick">
      <source>The clock of “{thread}” ticks to {clock} of {size}.</source>
      <translation>«{thread}»: l’orologio avanza a {clock} su {size}.</translation>
    </message>
    <message id="campaign.effect.warmer">
      <source>{name:The} thinks better of you.</source>
      <translation>Salite nella stima {name:di}.</translation>
    </message>
    <message id="campaign.epilogue">
      <source>Epilogue</source>
      <translation>Epilogo</translation>
    </message>
    <message id="campaign.first_evening">
      <source>Where to begin?</source>
      <translation>Da dove cominciare?</translation>
    </message>
    <message id="campaign.first_evening.one">
      <source>Somebody needs you tonight.</source>
      <translation>Stasera qualcuno ha bisogno di voi.</translation>
    </message>
    <message id="campaign.first_evening.text">
      <source>More than one person needs you, and there is time for one tonight. The others will not wait for ever.</source>
      <translation>Più di una persona ha bisogno di voi, ma stasera c’è tempo per una sola. Le altre non aspetteranno per sempre.</translation>
    </message>
    <message id="campaign.group.more">
      <source>More</source>
      <translation>Altro</translation>
    </message>
    <message id="campaign.group.upgrades">
      <source>Upgrades</source>
      <translation>Migliorie</translation>
    </message>
    <message id="campaign.group.who">
      <source>Who tries it</source>
      <translation>Chi ci prova</translation>
    </message>
    <message id="campaign.hook.example">
      <source>A debt, a promise, someone left behind</source>
      <translation>Un debito, una promessa, qualcuno lasciato indietro</translation>
    </message>
    <message id="campaign.hook.hint">
      <source>It will come up in the story.</source>
      <translation>Prima o poi salterà fuori nella storia.</translation>
    </message>
    <message id="campaign.hook.intro">
      <source>Each of you has left something unfinished, and it knows where you live.</source>
      <translation>Ognuno di voi ha lasciato qualcosa in sospeso, e quel qualcosa sa dove abitate.</translation>
    </message>
    <message id="campaign.hook.own">
      <source>Write your own…</source>
      <translation>Scrivetene uno vostro…</translation>
    </message>
    <message id="campaign.hook.title">
      <source>What you carry</source>
      <translation>Quel che vi portate dietro</translation>
    </message>
    <message id="campaign.hook.which">
      <source>What does {name} carry from the past?</source>
      <translation>Che cosa si porta dietro {name}?</translation>
    </message>
    <message id="campaign.last_time">
      <source>Last time</source>
      <translation>Dove eravamo rimasti</translation>
    </message>
    <message id="campaign.look_up.whom">
      <source>Whom do you look up?</source>
      <translation>Chi andate a trovare?</translation>
    </message>
    <message id="campaign.meanwhile">
      <source>While you were away</source>
      <translation>Mentre eravate via</translation>
    </message>
    <message id="campaign.meanwhile.text">
      <source>That was evening {number}. The world has not stood still.</source>
      <translation>La serata {number} finisce qui. Intanto il mondo non è rimasto fermo.</translation>
    </message>
    <message id="campaign.person_added">
      <source>{name} joins the story.</source>
      <translation>{name} entra nella storia.</translation>
    </message>
    <message id="campaign.plan.as_if">
      <source>Much like “{choice}”</source>
      <translation>Più o meno come «{choice}»</translation>
    </message>
    <message id="campaign.plan.chance">
      <source>{name}: {chance}</source>
      <translation>{name}: {chance}</translation>
    </message>
    <message id="campaign.plan.comes_to">
      <source>It fails. Which failure is it most like?</source>
      <translation>Va male. A quale fallimento somiglia di più?</translation>
    </message>
    <message id="campaign.plan.earns">
      <source>It works. What does it amount to?</source>
      <translation>Funziona. A che cosa equivale?</translation>
    </message>
    <message id="campaign.plan.example">
      <source>Your plan in a line (leave it empty to go back)</source>
      <translation>Il piano in una riga (vuoto per tornare indietro)</translation>
    </message>
    <message id="campaign.plan.failed">
      <source>{name} tried this, and it went wrong: “{plan}”</source>
      <translation>{name} ci ha provato, ma senza fortuna: «{plan}»</translation>
    </message>
    <message id="campaign.plan.how">
      <source>What does it take?</source>
      <translation>Che cosa serve?</translation>
    </message>
    <message id="campaign.plan.how_hard">
      <source>How hard is it, honestly?</source>
      <translation>Quanto è difficile, onestamente?</translation>
    </message>
    <message id="campaign.plan.none_of_these">
      <source>Something all its own</source>
      <translation>Una cosa a sé</translation>
    </message>
    <message id="campaign.plan.stake">
      <source>What is at stake if it fails?</source>
      <translation>Che cosa rischiate, se va male?</translation>
    </message>
    <message id="campaign.plan.stake.health">
      <source>Your skin: {cost}</source>
      <translation>La pelle: {cost}</translation>
    </message>
    <message id="campaign.plan.stake.money">
      <source>Your purse: {cost}</source>
      <translation>La borsa: {cost}</translation>
    </message>
    <message id="campaign.plan.stake.regard">
      <source>Your good name: {whose}</source>
      <translation>Il buon nome: {whose}</translation>
    </message>
    <message id="campaign.plan.stake.time">
      <source>Time: two ticks of the clock</source>
      <translation>Tempo: due scatti dell’orologio</translation>
    </message>
    <message id="campaign.plan.what">
      <source>What do you do?</source>
      <translation>Che cosa fate?</translation>
    </message>
    <message id="campaign.plan.who">
      <source>Who tries it?</source>
      <translation>Chi ci prova?</translation>
    </message>
    <message id="campaign.plan.worked">
      <source>{name} tried this, and it worked: “{plan}”</source>
      <translation>{name} ci ha provato, e ha funzionato: «{plan}»</translation>
    </message>
    <message id="campaign.regard">
      <source>Regard</source>
      <translation>Stima</translation>
    </message>
    <message id="campaign.regard.-1">
      <source>Bears a grudge</source>
      <translation>Vi porta rancore</translation>
    </message>
    <message id="campaign.regard.-2">
      <source>Sworn against you</source>
      <translation>{name:Nemico giurato|Nemica giurata|Vi odia}</translation>
    </message>
    <message id="campaign.regard.0">
      <source>Undecided</source>
      <translation>Neutrale</translation>
    </message>
    <message id="campaign.regard.1">
      <source>Friendly</source>
      <translation>Vi ha in simpatia</translation>
    </message>
    <message id="campaign.regard.2">
      <source>A true friend</source>
      <translation>{name:Un vero amico|Una vera amica|Vi vuole bene}</translation>
    </message>
    <message id="campaign.set_aside">
      <source>“{name}” can wait.</source>
      <translation>«{name}» può aspettare.</translation>
    </message>
    <message id="campaign.skipped">
      <source>You leave that behind.</source>
      <translation>Ve lo lasciate alle spalle.</translation>
    </message>
    <message id="campaign.someone">
      <source>someone</source>
      <translation>qualcuno</translation>
    </message>
    <message id="campaign.step.answer">
      <source>Answer</source>
      <translation>Rispondete</translation>
    </message>
    <message id="campaign.step.aside">
      <source>Play without the campaign</source>
      <translation>Giocate senza la campagna</translation>
    </message>
    <message id="campaign.step.aside.hint">
      <source>An evening that stands alone. The campaign waits, and no clock ticks.</source>
      <translation>Una serata a sé. La campagna aspetta, e nessun orologio avanza.</translation>
    </message>
    <message id="campaign.step.begin">
      <source>Begin evening {number}</source>
      <translation>Cominciate la serata {number}</translation>
    </message>
    <message id="campaign.step.camp">
      <source>Rest for the night</source>
      <translation>Fermatevi per la notte</translation>
    </message>
    <message id="campaign.step.change_hook">
      <source>Change the hook</source>
      <translation>Cambiate lo spunto</translation>
    </message>
    <message id="campaign.step.close">
      <source>End the evening</source>
      <translation>Chiudete la serata</translation>
    </message>
    <message id="campaign.step.close.hint">
      <source>The threads that you left will tick.</source>
      <translation>Le trame lasciate in sospeso andranno avanti.</translation>
    </message>
    <message id="campaign.step.fight">
      <source>Fight</source>
      <translation>Combattete</translation>
    </message>
    <message id="campaign.step.go_on">
      <source>Go on with the side threads</source>
      <translation>Continuate con le trame secondarie</translation>
    </message>
    <message id="campaign.step.gone">
      <source>{name:The} is gone for good</source>
      <translation>{name:The} esce di scena per sempre</translation>
    </message>
    <message id="campaign.step.hook">
      <source>Give {name} a past</source>
      <translation>Date un passato {name:a}</translation>
    </message>
    <message id="campaign.step.look_up">
      <source>Look someone up</source>
      <translation>Andate a trovare qualcuno</translation>
    </message>
    <message id="campaign.step.look_up.hint">
      <source>In the middle of a thread, it costs a tick of the clock.</source>
      <translation>A metà di una trama costa uno scatto dell’orologio.</translation>
    </message>
    <message id="campaign.step.nothing_left">
      <source>Every thread of this one has been played.</source>
      <translation>Le trame di questa campagna sono state giocate tutte.</translation>
    </message>
    <message id="campaign.step.onward">
      <source>Onward</source>
      <translation>Avanti</translation>
    </message>
    <message id="campaign.step.own_plan">
      <source>Try something else</source>
      <translation>Provate qualcos’altro</translation>
    </message>
    <message id="campaign.step.own_plan.hint">
      <source>Say what you do and what is at stake, and roll for it.</source>
      <translation>Dite che cosa fate e che cosa rischiate, poi tirate.</translation>
    </message>
    <message id="campaign.step.pause">
      <source>Stop here for tonight</source>
      <translation>Fermatevi qui per stasera</translation>
    </message>
    <message id="campaign.step.pause.hint">
      <source>The story goes on from here next time.</source>
      <translation>La prossima volta la storia riparte da qui.</translation>
    </message>
    <message id="campaign.step.resume">
      <source>Go on with the story</source>
      <translation>Riprendete la storia</translation>
    </message>
    <message id="campaign.step.skip">
      <source>Skip this scene</source>
      <translation>Saltate questa scena</translation>
    </message>
    <message id="campaign.step.start">
      <source>Start a campaign</source>
      <translation>Cominciate una campagna</translation>
    </message>
    <message id="campaign.step.start.hint">
      <source>A story of about twelve evenings, which remembers what you did.</source>
      <translation>Una storia di una dozzina di serate, che si ricorda di ciò che fate.</translation>
    </message>
    <message id="campaign.step.start_again">
      <source>Start a new campaign</source>
      <translation>Cominciate una nuova campagna</translation>
    </message>
    <message id="campaign.step.take_up">
      <source>Back to “{name}”</source>
      <translation>Tornate a «{name}»</translation>
    </message>
    <message id="campaign.step.upgrade">
      <source>{name} ({price})</source>
      <translation>{name} ({price})</translation>
    </message>
    <message id="campaign.story.answer">
      <source>{name} answers: “{words}”</source>
      <translation>{name} risponde: «{words}»</translation>
    </message>
    <message id="campaign.story.asked">
      <source>A question for {name}: {question}</source>
      <translation>Una domanda per {name}: {question}</translation>
    </message>
    <message id="campaign.story.because">
      <source>Remember? {reminder}</source>
      <translation>Vi ricordate? {reminder}</translation>
    </message>
    <message id="campaign.story.brawl_lost">
      <source>You get away, but not with your dignity.</source>
      <translation>Ve la cavate, ma la dignità resta sul campo.</translation>
    </message>
    <message id="campaign.story.brawl_won">
      <source>When the dust settles, you are the ones still standing.</source>
      <translation>Quando la polvere si posa, in piedi ci siete voi.</translation>
    </message>
    <message id="campaign.story.campaign">
      <source>{title}</source>
      <translation>{title}</translation>
    </message>
    <message id="campaign.story.chose">
      <source>▸ {choice}</source>
      <translation>▸ {choice}</translation>
    </message>
    <message id="campaign.story.death">
      <source>{name} died on the way.</source>
      <translation>{name} {name:è morto|è morta|ha perso la vita} lungo la strada.</translation>
    </message>
    <message id="campaign.story.ending">
      <source>{title}</source>
      <translation>{title}</translation>
    </message>
    <message id="campaign.story.ends_lost">
      <source>It did not end as you had hoped, but you saw it through.</source>
      <translation>Non è finita come speravate, ma siete arrivati fino in fondo.</translation>
    </message>
    <message id="campaign.story.ends_won">
      <source>It is done, and you are the ones who did it.</source>
      <translation>È fatta, e siete stati voi.</translation>
    </message>
    <message id="campaign.story.epilogue.dead">
      <source>{name} did not see the end. A place is still laid at the table, and nobody remarks on it.</source>
      <translation>{name} non ha visto la fine. A tavola c’è ancora il suo posto, e nessuno ne parla.</translation>
    </message>
    <message id="campaign.story.epilogue.foe">
      <source>{name:The} has forgotten nothing, and has written it all down to be safe.</source>
      <translation>{name:The} non ha dimenticato niente, e per sicurezza ha preso appunti.</translation>
    </message>
    <message id="campaign.story.epilogue.friend">
      <source>{name:The} keeps a door open for you, at any hour.</source>
      <translation>{name:The} vi tiene la porta aperta, a qualunque ora.</translation>
    </message>
    <message id="campaign.story.epilogue.hero">
      <source>A year later, {name} is somewhere unexpected. The player says where.</source>
      <translation>Un anno dopo, {name} è dove nessuno si aspettava. Chi gioca racconta dove.</translation>
    </message>
    <message id="campaign.story.epilogue.own_hook">
      <source>{name} set out with this to carry: “{hook}” The player says what became of it.</source>
      <translation>{name} aveva un peso, alla partenza: «{hook}» Chi gioca racconta com’è andata a finire.</translation>
    </message>
    <message id="campaign.story.epilogue.retired">
      <source>{name} left before the end, and tells it better than those who were there.</source>
      <translation>{name} ha lasciato il gruppo prima della fine, e la racconta meglio di chi c’era.</translation>
    </message>
    <message id="campaign.story.evening">
      <source>Evening {number}: {thread}</source>
      <translation>Serata {number}: {thread}</translation>
    </message>
    <message id="campaign.story.hook">
      <source>{name}: {hook}</source>
      <translation>{name}: {hook}</translation>
    </message>
    <message id="campaign.story.plan_failed">
      <source>{name} gives it a try. It goes wrong, and you pay what you staked.</source>
      <translation>{name} ci prova. Va male, e perdete quello che avevate messo in gioco.</translation>
    </message>
    <message id="campaign.story.plan_worked">
      <source>{name} gives it a try, and it works.</source>
      <translation>{name} ci prova, e funziona.</translation>
    </message>
    <message id="campaign.story.scene">
      <source>{title:As}</source>
      <translation>{title:As}</translation>
    </message>
    <message id="campaign.story.text">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="campaign.story.too_late">
      <source>Time has run out for “{thread}”.</source>
      <translation>Per «{thread}» il tempo è scaduto.</translation>
    </message>
    <message id="campaign.story.upgrade">
      <source>You spent your savings on something that lasts: {name}.</source>
      <translation>Avete speso i risparmi per qualcosa che dura: {name}.</translation>
    </message>
    <message id="campaign.taken_up">
      <source>You take up “{name}” again.</source>
      <translation>Riprendete «{name}».</translation>
    </message>
    <message id="campaign.thread.lost">
      <source>“{thread}” ended badly.</source>
      <translation>La trama «{thread}» è finita male.</translation>
    </message>
    <message id="campaign.thread.won">
      <source>You saw “{thread}” through.</source>
      <translation>Avete portato a termine «{thread}».</translation>
    </message>
    <message id="campaign.thread_added">
      <source>A new thread opens: “{name}”.</source>
      <translation>Si apre una nuova trama: «{name}».</translation>
    </message>
    <message id="campaign.trial.ahead">
      <source>a good road</source>
      <translation>terreno guadagnato</translation>
    </message>
    <message id="campaign.trial.behind">
      <source>lost time</source>
      <translation>tempo perso</translation>
    </message>
    <message id="campaign.trial.eased">
      <source>what you did before</source>
      <translation>ciò che avete fatto prima</translation>
    </message>
    <message id="campaign.trial.foe">
      <source>{name:own} grudge</source>
      <translation>il rancore {name:di}</translation>
    </message>
    <message id="campaign.trial.friend">
      <source>{name:own} goodwill</source>
      <translation>la simpatia {name:di}</translation>
    </message>
    <message id="campaign.trial.hindered">
      <source>old mistakes</source>
      <translation>vecchi errori</translation>
    </message>
    <message id="campaign.why.cannot_pay">
      <source>You cannot pay for that: {price}.</source>
      <translation>Non potete permettervelo: {price}.</translation>
    </message>
    <message id="campaign.why.cannot_wait">
      <source>“{thread}” cannot wait another evening.</source>
      <translation>«{thread}» non può aspettare un’altra serata.</translation>
    </message>
    <message id="campaign.why.no_such">
      <source>That is no longer in the campaign.</source>
      <translation>Non fa più parte della campagna.</translation>
    </message>
    <message id="campaign.why.no_world">
      <source>That world is not in the library, or is for another game.</source>
      <translation>Quel mondo non è nella raccolta, oppure è di un altro gioco.</translation>
    </message>
    <message id="campaign.why.nobody_to_visit">
      <source>There is nobody left to look up this evening.</source>
      <translation>Per stasera non c’è più nessuno da andare a trovare.</translation>
    </message>
    <message id="campaign.why.none">
      <source>This party has no campaign.</source>
      <translation>Questo gruppo non ha una campagna.</translation>
    </message>
    <message id="campaign.why.not_in">
      <source>{name:The} is not to be found just now.</source>
      <translation>Al momento non c’è modo di trovare {name:the}.</translation>
    </message>
    <message id="campaign.why.not_in_game">
      <source>{game} has no campaigns.</source>
      <translation>{game} non ha campagne.</translation>
    </message>
    <message id="campaign.why.not_now">
      <source>That cannot be done just now.</source>
      <translation>Adesso non si può.</translation>
    </message>
    <message id="campaign.why.too_dear">
      <source>Not enough money</source>
      <translation>I soldi non bastano</translation>
    </message>
    <message id="campaign.world_added">
      <source>“{name}” joins the campaign.</source>
      <translation>«{name}» entra nella campagna.</translation>
    </message>
  </context>
</TS>
