<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.add.gender">
      <source>How should the story speak of {name}?</source>
      <translation>Miten tarina puhuu {name:ela} englanniksi ja italiaksi?</translation>
    </message>
    <message id="campaign.add.gender.f">
      <source>She</source>
      <translation>Naisena</translation>
    </message>
    <message id="campaign.add.gender.m">
      <source>He</source>
      <translation>Miehenä</translation>
    </message>
    <message id="campaign.add.gender.none">
      <source>Leave it open</source>
      <translation>Jätetään auki</translation>
    </message>
    <message id="campaign.add.goal">
      <source>What do you mean to do?</source>
      <translation>Mitä aiotte tehdä?</translation>
    </message>
    <message id="campaign.add.goal.example">
      <source>Win back the captain’s hat (leave it empty to go back)</source>
      <translation>Hakea kapteenin hattu takaisin (jätä tyhjäksi, jos haluat palata)</translation>
    </message>
    <message id="campaign.add.name">
      <source>A name (leave it empty to go back)</source>
      <translation>Nimi (jätä tyhjäksi, jos haluat palata)</translation>
    </message>
    <message id="campaign.add.opponent">
      <source>Who stands in the way?</source>
      <translation>Kuka on tiellänne?</translation>
    </message>
    <message id="campaign.add.patron">
      <source>Who asks it of you?</source>
      <translation>Kuka sitä pyytää?</translation>
    </message>
    <message id="campaign.add.person">
      <source>Add a person</source>
      <translation>Lisää henkilö</translation>
    </message>
    <message id="campaign.add.person_name">
      <source>Who joins the story?</source>
      <translation>Kuka astuu tarinaan?</translation>
    </message>
    <message id="campaign.add.place">
      <source>Where does it lead?</source>
      <translation>Minne se vie?</translation>
    </message>
    <message id="campaign.add.place.example">
      <source>The name of a place: Gull Rock</source>
      <translation>Paikan nimi perusmuodossa: Lokkiluoto</translation>
    </message>
    <message id="campaign.add.prize">
      <source>What are you after there?</source>
      <translation>Mitä sieltä haette?</translation>
    </message>
    <message id="campaign.add.prize.example">
      <source>the captain’s hat</source>
      <translation>Perusmuodossa: kapteenin kolmikolkka</translation>
    </message>
    <message id="campaign.add.someone_new">
      <source>Someone new…</source>
      <translation>Joku uusi…</translation>
    </message>
    <message id="campaign.add.thread">
      <source>Add a thread</source>
      <translation>Lisää juoni</translation>
    </message>
    <message id="campaign.add.want">
      <source>What does {name} want?</source>
      <translation>Mitä {name} haluaa?</translation>
    </message>
    <message id="campaign.approach.agility">
      <source>Agility</source>
      <translation>Notkeus</translation>
    </message>
    <message id="campaign.approach.deceive">
      <source>Bluff</source>
      <translation>Huijaus</translation>
    </message>
    <message id="campaign.approach.endure">
      <source>Endurance</source>
      <translation>Kestävyys</translation>
    </message>
    <message id="campaign.approach.force">
      <source>Force</source>
      <translation>Voima</translation>
    </message>
    <message id="campaign.approach.know">
      <source>Knowledge</source>
      <translation>Tieto</translation>
    </message>
    <message id="campaign.approach.luck">
      <source>Luck</source>
      <translation>Onni</translation>
    </message>
    <message id="campaign.approach.notice">
      <source>A sharp eye</source>
      <translation>Tarkka silmä</translation>
    </message>
    <message id="campaign.approach.persuade">
      <source>Persuasion</source>
      <translation>Suostuttelu</translation>
    </message>
    <message id="campaign.approach.sneak">
      <source>Stealth</source>
      <translation>Hiiviskely</translation>
    </message>
    <message id="campaign.approach.steer">
      <source>Steering</source>
      <translation>Ohjaaminen</translation>
    </message>
    <message id="campaign.approach.tinker">
      <source>Craft</source>
      <translation>Näppäryys</translation>
    </message>
    <message id="campaign.camp">
      <source>Camp</source>
      <translation>Leiri</translation>
    </message>
    <message id="campaign.camp.asks">
      <source>{name}: {question}</source>
      <translation>{name}: {question}</translation>
    </message>
    <message id="campaign.camp.optional">
      <source>Answer aloud. Type a line, and the story may quote it.</source>
      <translation>Vastaa ääneen. Jos kirjoitat rivin, tarina voi lainata sitä.</translation>
    </message>
    <message id="campaign.camp.quiet">
      <source>A quiet night, for once. There is time to mend things and to talk.</source>
      <translation>Kerrankin rauhallinen yö. On aikaa korjailla ja jutella.</translation>
    </message>
    <message id="campaign.camp.reminder">
      <source>Asked “{question}”, {name} said: “{words}”</source>
      <translation>Kysymykseen ”{question}” {name} vastasi: ”{words}”</translation>
    </message>
    <message id="campaign.card.act">
      <source>Main story, act {act}</source>
      <translation>Päätarina, {act}. näytös</translation>
    </message>
    <message id="campaign.card.cannot_wait">
      <source>It cannot wait</source>
      <translation>Ei voi odottaa</translation>
    </message>
    <message id="campaign.card.earned">
      <source>Sure, thanks to what you did before</source>
      <translation>Varma aiempien tekojenne ansiosta</translation>
    </message>
    <message id="campaign.card.facts">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="campaign.card.fight.easy">
      <source>A scuffle</source>
      <translation>Kahakka</translation>
    </message>
    <message id="campaign.card.fight.fair">
      <source>A fight</source>
      <translation>Taistelu</translation>
    </message>
    <message id="campaign.card.fight.hard">
      <source>A hard fight</source>
      <translation>Kova taistelu</translation>
    </message>
    <message id="campaign.card.fight_eased">
      <source>What you did before has weakened them.</source>
      <translation>Aiemmat tekonne ovat heikentäneet vastustajia.</translation>
    </message>
    <message id="campaign.card.fight_hindered">
      <source>They have had time to prepare.</source>
      <translation>Vastustajat ovat ehtineet valmistautua.</translation>
    </message>
    <message id="campaign.card.modifier">
      <source>{steps:+} {why}</source>
      <translation>{steps:+} {why}</translation>
    </message>
    <message id="campaign.card.patron">
      <source>For {name:the}</source>
      <translation>{name:Gen} pyynnöstä</translation>
    </message>
    <message id="campaign.card.who">
      <source>{name} · {how}</source>
      <translation>{name} · {how}</translation>
    </message>
    <message id="campaign.clock">
      <source>Danger</source>
      <translation>Vaara</translation>
    </message>
    <message id="campaign.corrected">
      <source>The table corrects “{name}”.</source>
      <translation>Pelaajat korjaavat kohtaa ”{name}”.</translation>
    </message>
    <message id="campaign.cost.clock" numerus="yes">
      <source>{n:words} ticks of the clock</source>
      <translation>
        <numerusform>kellon pykälä</numerusform>
        <numerusform>{n:words} kellon pykälää</numerusform>
      </translation>
    </message>
    <message id="campaign.cost.fight">
      <source>a fight</source>
      <translation>taistelu</translation>
    </message>
    <message id="campaign.cost.progress">
      <source>lost ground</source>
      <translation>etumatkan menetys</translation>
    </message>
    <message id="campaign.cost.regard">
      <source>{name:own} regard</source>
      <translation>{name:gen} arvostus</translation>
    </message>
    <message id="campaign.cost.thread">
      <source>the thread is lost</source>
      <translation>juoni on hävitty</translation>
    </message>
    <message id="campaign.difficulty.easy">
      <source>Simple</source>
      <translation>Helppoa</translation>
    </message>
    <message id="campaign.difficulty.fair">
      <source>It takes some skill</source>
      <translation>Vaatii vähän taitoa</translation>
    </message>
    <message id="campaign.difficulty.hard">
      <source>A tall order</source>
      <translation>Vaatii paljon</translation>
    </message>
    <message id="campaign.effect.cooler">
      <source>{name:The} thinks less of you.</source>
      <translation>{name:The} arvostaa teitä vähemmän.</translation>
    </message>
    <message id="campaign.effect.gone">
      <source>{name:The} is gone from the story.</source>
      <translation>{name:The} poistuu tarinasta.</translation>
    </message>
    <message id="campaign.effect.progress">
      <source>You gain ground.</source>
      <translation>Saatte etumatkaa.</translation>
    </message>
    <message id="campaign.effect.respite">
      <source>The clock of “{thread}” goes back to {clock} of {size}.</source>
      <translation>Juonen ”{thread}” kello siirtyy taaksepäin: {clock}/{size}.</translation>
    </message>
    <message id="campaign.effect.setback">
      <source>You lose ground.</source>
      <translation>Jäätte jälkeen.</translation>
    </message>
    <message id="campaign.effect.tick">
      <source>The clock of “{thread}” ticks to {clock} of {size}.</source>
      <translation>Juonen ”{thread}” kello etenee: {clock}/{size}.</translation>
    </message>
    <message id="campaign.effect.warmer">
      <source>{name:The} thinks better of you.</source>
      <translation>{name:The} arvostaa teitä enemmän.</translation>
    </message>
    <message id="campaign.epilogue">
      <source>Epilogue</source>
      <translation>Epilogi</translation>
    </message>
    <message id="campaign.first_evening">
      <source>Where to begin?</source>
      <translation>Mistä aloitetaan?</translation>
    </message>
    <message id="campaign.first_evening.one">
      <source>Somebody needs you tonight.</source>
      <translation>Joku tarvitsee teitä tänä iltana.</translation>
    </message>
    <message id="campaign.first_evening.text">
      <source>More than one person needs you, and there is time for one tonight. The others will not wait for ever.</source>
      <translation>Apuanne tarvitsee moni, mutta tänä iltana ehditte auttaa vain yhtä. Muut eivät odota loputtomiin.</translation>
    </message>
    <message id="campaign.group.more">
      <source>More</source>
      <translation>Muut</translation>
    </message>
    <message id="campaign.group.upgrades">
      <source>Upgrades</source>
      <translation>Parannukset</translation>
    </message>
    <message id="campaign.group.who">
      <source>Who tries it</source>
      <translation>Kuka yrittää</translation>
    </message>
    <message id="campaign.hook.example">
      <source>A debt, a promise, someone left behind</source>
      <translation>Velka, lupaus, joku taakse jäänyt</translation>
    </message>
    <message id="campaign.hook.hint">
      <source>It will come up in the story.</source>
      <translation>Se tulee vielä vastaan tarinassa.</translation>
    </message>
    <message id="campaign.hook.intro">
      <source>Each of you has left something unfinished, and it knows where you live.</source>
      <translation>Jokaiselta teistä on jäänyt jotakin kesken, ja se tietää, missä asutte.</translation>
    </message>
    <message id="campaign.hook.own">
      <source>Write your own…</source>
      <translation>Kirjoita oma…</translation>
    </message>
    <message id="campaign.hook.title">
      <source>What you carry</source>
      <translation>Mitä kannatte mukananne</translation>
    </message>
    <message id="campaign.hook.which">
      <source>What does {name} carry from the past?</source>
      <translation>Mitä {name} kantaa menneisyydestään?</translation>
    </message>
    <message id="campaign.last_time">
      <source>Last time</source>
      <translation>Viime kerralla</translation>
    </message>
    <message id="campaign.look_up.whom">
      <source>Whom do you look up?</source>
      <translation>Kenen luona käytte?</translation>
    </message>
    <message id="campaign.meanwhile">
      <source>While you were away</source>
      <translation>Sillä välin</translation>
    </message>
    <message id="campaign.meanwhile.text">
      <source>That was evening {number}. The world has not stood still.</source>
      <translation>Siinä oli {number}. ilta. Maailma ei ole pysynyt paikallaan.</translation>
    </message>
    <message id="campaign.person_added">
      <source>{name} joins the story.</source>
      <translation>{name} astuu tarinaan.</translation>
    </message>
    <message id="campaign.plan.as_if">
      <source>Much like “{choice}”</source>
      <translation>Suunnilleen kuin ”{choice}”</translation>
    </message>
    <message id="campaign.plan.chance">
      <source>{name}: {chance}</source>
      <translation>{name}: {chance}</translation>
    </message>
    <message id="campaign.plan.comes_to">
      <source>It fails. Which failure is it most like?</source>
      <translation>Se epäonnistuu. Mikä näistä olisi mennyt pieleen samalla tavalla?</translation>
    </message>
    <message id="campaign.plan.earns">
      <source>It works. What does it amount to?</source>
      <translation>Se toimii. Mikä näistä on lähimpänä lopputulosta?</translation>
    </message>
    <message id="campaign.plan.example">
      <source>Your plan in a line (leave it empty to go back)</source>
      <translation>Suunnitelma yhdellä rivillä (jätä tyhjäksi, jos haluat palata)</translation>
    </message>
    <message id="campaign.plan.failed">
      <source>{name} tried this, and it went wrong: “{plan}”</source>
      <translation>{name} yritti tätä, ja se meni pieleen: ”{plan}”</translation>
    </message>
    <message id="campaign.plan.how">
      <source>What does it take?</source>
      <translation>Mitä se vaatii?</translation>
    </message>
    <message id="campaign.plan.how_hard">
      <source>How hard is it, honestly?</source>
      <translation>Kuinka vaikeaa se rehellisesti sanoen on?</translation>
    </message>
    <message id="campaign.plan.none_of_these">
      <source>Something all its own</source>
      <translation>Jotain aivan omaa</translation>
    </message>
    <message id="campaign.plan.stake">
      <source>What is at stake if it fails?</source>
      <translation>Mitä on pelissä, jos se epäonnistuu?</translation>
    </message>
    <message id="campaign.plan.stake.health">
      <source>Your skin: {cost}</source>
      <translation>Oma nahka: {cost}</translation>
    </message>
    <message id="campaign.plan.stake.money">
      <source>Your purse: {cost}</source>
      <translation>Kukkaro: {cost}</translation>
    </message>
    <message id="campaign.plan.stake.regard">
      <source>Your good name: {whose}</source>
      <translation>Maine: {whose}</translation>
    </message>
    <message id="campaign.plan.stake.time">
      <source>Time: two ticks of the clock</source>
      <translation>Aikaa: kaksi kellon pykälää</translation>
    </message>
    <message id="campaign.plan.what">
      <source>What do you do?</source>
      <translation>Mitä teette?</translation>
    </message>
    <message id="campaign.plan.who">
      <source>Who tries it?</source>
      <translation>Kuka yrittää?</translation>
    </message>
    <message id="campaign.plan.worked">
      <source>{name} tried this, and it worked: “{plan}”</source>
      <translation>{name} yritti tätä, ja se toimi: ”{plan}”</translation>
    </message>
    <message id="campaign.regard">
      <source>Regard</source>
      <translation>Arvostus</translation>
    </message>
    <message id="campaign.regard.-1">
      <source>Bears a grudge</source>
      <translation>Kantaa kaunaa</translation>
    </message>
    <message id="campaign.regard.-2">
      <source>Sworn against you</source>
      <translation>Verivihollinen</translation>
    </message>
    <message id="campaign.regard.0">
      <source>Undecided</source>
      <translation>Ei vielä mielipidettä</translation>
    </message>
    <message id="campaign.regard.1">
      <source>Friendly</source>
      <translation>Suopea</translation>
    </message>
    <message id="campaign.regard.2">
      <source>A true friend</source>
      <translation>Tosiystävä</translation>
    </message>
    <message id="campaign.set_aside">
      <source>“{name}” can wait.</source>
      <translation>”{name}” saa odottaa.</translation>
    </message>
    <message id="campaign.skipped">
      <source>You leave that behind.</source>
      <translation>Jätätte sen taaksenne.</translation>
    </message>
    <message id="campaign.someone">
      <source>someone</source>
      <translation>joku</translation>
    </message>
    <message id="campaign.step.answer">
      <source>Answer</source>
      <translation>Vastaa</translation>
    </message>
    <message id="campaign.step.aside">
      <source>Play without the campaign</source>
      <translation>Pelatkaa ilman kampanjaa</translation>
    </message>
    <message id="campaign.step.aside.hint">
      <source>An evening that stands alone. The campaign waits, and no clock ticks.</source>
      <translation>Erillinen ilta. Kampanja odottaa, eivätkä kellot etene.</translation>
    </message>
    <message id="campaign.step.begin">
      <source>Begin evening {number}</source>
      <translation>Aloittakaa {number}. ilta</translation>
    </message>
    <message id="campaign.step.camp">
      <source>Rest for the night</source>
      <translation>Asettukaa yöksi</translation>
    </message>
    <message id="campaign.step.change_hook">
      <source>Change the hook</source>
      <translation>Vaihda koukkua</translation>
    </message>
    <message id="campaign.step.close">
      <source>End the evening</source>
      <translation>Päättäkää ilta</translation>
    </message>
    <message id="campaign.step.close.hint">
      <source>The threads that you left will tick.</source>
      <translation>Odottamaan jääneiden juonten kellot etenevät.</translation>
    </message>
    <message id="campaign.step.fight">
      <source>Fight</source>
      <translation>Taisteluun</translation>
    </message>
    <message id="campaign.step.go_on">
      <source>Go on with the side threads</source>
      <translation>Jatkakaa sivujuonilla</translation>
    </message>
    <message id="campaign.step.gone">
      <source>{name:The} is gone for good</source>
      <translation>{name:The} poistuu lopullisesti</translation>
    </message>
    <message id="campaign.step.hook">
      <source>Give {name} a past</source>
      <translation>Antakaa {name:all} menneisyys</translation>
    </message>
    <message id="campaign.step.look_up">
      <source>Look someone up</source>
      <translation>Käykää jonkun luona</translation>
    </message>
    <message id="campaign.step.look_up.hint">
      <source>In the middle of a thread, it costs a tick of the clock.</source>
      <translation>Kesken juonen se maksaa kellon pykälän.</translation>
    </message>
    <message id="campaign.step.nothing_left">
      <source>Every thread of this one has been played.</source>
      <translation>Tämän kampanjan kaikki juonet on pelattu.</translation>
    </message>
    <message id="campaign.step.onward">
      <source>Onward</source>
      <translation>Eteenpäin</translation>
    </message>
    <message id="campaign.step.own_plan">
      <source>Try something else</source>
      <translation>Yrittäkää jotain muuta</translation>
    </message>
    <message id="campaign.step.own_plan.hint">
      <source>Say what you do and what is at stake, and roll for it.</source>
      <translation>Kertokaa, mitä teette ja mitä on pelissä, ja heittäkää.</translation>
    </message>
    <message id="campaign.step.pause">
      <source>Stop here for tonight</source>
      <translation>Lopettakaa tältä illalta</translation>
    </message>
    <message id="campaign.step.pause.hint">
      <source>The story goes on from here next time.</source>
      <translation>Tarina jatkuu tästä ensi kerralla.</translation>
    </message>
    <message id="campaign.step.resume">
      <source>Go on with the story</source>
      <translation>Jatkakaa tarinaa</translation>
    </message>
    <message id="campaign.step.skip">
      <source>Skip this scene</source>
      <translation>Ohittakaa tämä kohtaus</translation>
    </message>
    <message id="campaign.step.start">
      <source>Start a campaign</source>
      <translation>Aloittakaa kampanja</translation>
    </message>
    <message id="campaign.step.start.hint">
      <source>A story of about twelve evenings, which remembers what you did.</source>
      <translation>Noin kahdentoista illan tarina, joka muistaa tekonne.</translation>
    </message>
    <message id="campaign.step.start_again">
      <source>Start a new campaign</source>
      <translation>Aloittakaa uusi kampanja</translation>
    </message>
    <message id="campaign.step.take_up">
      <source>Back to “{name}”</source>
      <translation>Takaisin kampanjaan ”{name}”</translation>
    </message>
    <message id="campaign.step.upgrade">
      <source>{name} ({price})</source>
      <translation>{name} ({price})</translation>
    </message>
    <message id="campaign.story.answer">
      <source>{name} answers: “{words}”</source>
      <translation>{name} vastaa: ”{words}”</translation>
    </message>
    <message id="campaign.story.asked">
      <source>A question for {name}: {question}</source>
      <translation>Kysymys {name:all}: {question}</translation>
    </message>
    <message id="campaign.story.because">
      <source>Remember? {reminder}</source>
      <translation>Muistatteko? {reminder}</translation>
    </message>
    <message id="campaign.story.brawl_lost">
      <source>You get away, but not with your dignity.</source>
      <translation>Pääsette pakoon, mutta arvokkuus jää kentälle.</translation>
    </message>
    <message id="campaign.story.brawl_won">
      <source>When the dust settles, you are the ones still standing.</source>
      <translation>Kun pöly laskeutuu, pystyssä olette te.</translation>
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
      <translation>{name} kuoli matkalla.</translation>
    </message>
    <message id="campaign.story.ending">
      <source>{title}</source>
      <translation>{title}</translation>
    </message>
    <message id="campaign.story.ends_lost">
      <source>It did not end as you had hoped, but you saw it through.</source>
      <translation>Se ei päättynyt toivomallanne tavalla, mutta olitte mukana loppuun asti.</translation>
    </message>
    <message id="campaign.story.ends_won">
      <source>It is done, and you are the ones who did it.</source>
      <translation>Se on tehty, ja te sen teitte.</translation>
    </message>
    <message id="campaign.story.epilogue.dead">
      <source>{name} did not see the end. A place is still laid at the table, and nobody remarks on it.</source>
      <translation>{name} ei nähnyt loppua. Pöytään katetaan yhä yksi ylimääräinen paikka, eikä kukaan sano siitä mitään.</translation>
    </message>
    <message id="campaign.story.epilogue.foe">
      <source>{name:The} has forgotten nothing, and has written it all down to be safe.</source>
      <translation>{name:The} ei ole unohtanut mitään ja on varmuuden vuoksi kirjoittanut kaiken muistiin.</translation>
    </message>
    <message id="campaign.story.epilogue.friend">
      <source>{name:The} keeps a door open for you, at any hour.</source>
      <translation>{name:The} pitää ovensa teille auki kellonajasta riippumatta.</translation>
    </message>
    <message id="campaign.story.epilogue.hero">
      <source>A year later, {name} is somewhere unexpected. The player says where.</source>
      <translation>Vuotta myöhemmin {name} on jossain aivan odottamattomassa paikassa. Pelaaja kertoo, missä.</translation>
    </message>
    <message id="campaign.story.epilogue.own_hook">
      <source>{name} set out with this to carry: “{hook}” The player says what became of it.</source>
      <translation>{name} lähti matkaan tämä taakkanaan: ”{hook}” Pelaaja kertoo, miten siinä kävi.</translation>
    </message>
    <message id="campaign.story.epilogue.retired">
      <source>{name} left before the end, and tells it better than those who were there.</source>
      <translation>{name} lähti ennen loppua ja kertoo siitä paremmin kuin ne, jotka olivat paikalla.</translation>
    </message>
    <message id="campaign.story.evening">
      <source>Evening {number}: {thread}</source>
      <translation>{number}. ilta: {thread}</translation>
    </message>
    <message id="campaign.story.hook">
      <source>{name}: {hook}</source>
      <translation>{name}: {hook}</translation>
    </message>
    <message id="campaign.story.plan_failed">
      <source>{name} gives it a try. It goes wrong, and you pay what you staked.</source>
      <translation>{name} yrittää. Se menee pieleen, ja menetätte panoksenne.</translation>
    </message>
    <message id="campaign.story.plan_worked">
      <source>{name} gives it a try, and it works.</source>
      <translation>{name} yrittää, ja se toimii.</translation>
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
      <translation>Juonelta ”{thread}” loppui aika.</translation>
    </message>
    <message id="campaign.story.upgrade">
      <source>You spent your savings on something that lasts: {name}.</source>
      <translation>Käytitte säästönne johonkin kestävään: {name}.</translation>
    </message>
    <message id="campaign.taken_up">
      <source>You take up “{name}” again.</source>
      <translation>Palaatte kampanjaan ”{name}”.</translation>
    </message>
    <message id="campaign.thread.lost">
      <source>“{thread}” ended badly.</source>
      <translation>Juoni ”{thread}” päättyi huonosti.</translation>
    </message>
    <message id="campaign.thread.won">
      <source>You saw “{thread}” through.</source>
      <translation>Juoni ”{thread}” päättyi hyvin.</translation>
    </message>
    <message id="campaign.thread_added">
      <source>A new thread opens: “{name}”.</source>
      <translation>Uusi juoni alkaa: ”{name}”.</translation>
    </message>
    <message id="campaign.trial.ahead">
      <source>a good road</source>
      <translation>hyvin sujunut matka</translation>
    </message>
    <message id="campaign.trial.behind">
      <source>lost time</source>
      <translation>hukattu aika</translation>
    </message>
    <message id="campaign.trial.eased">
      <source>what you did before</source>
      <translation>aiemmat tekonne</translation>
    </message>
    <message id="campaign.trial.foe">
      <source>{name:own} grudge</source>
      <translation>{name:gen} kauna</translation>
    </message>
    <message id="campaign.trial.friend">
      <source>{name:own} goodwill</source>
      <translation>{name:gen} suosio</translation>
    </message>
    <message id="campaign.trial.hindered">
      <source>old mistakes</source>
      <translation>vanhat virheet</translation>
    </message>
    <message id="campaign.why.cannot_pay">
      <source>You cannot pay for that: {price}.</source>
      <translation>Teillä ei ole siihen varaa: {price}.</translation>
    </message>
    <message id="campaign.why.cannot_wait">
      <source>“{thread}” cannot wait another evening.</source>
      <translation>”{thread}” ei voi odottaa enää iltaakaan.</translation>
    </message>
    <message id="campaign.why.no_such">
      <source>That is no longer in the campaign.</source>
      <translation>Se ei ole enää mukana kampanjassa.</translation>
    </message>
    <message id="campaign.why.no_world">
      <source>That world is not in the library, or is for another game.</source>
      <translation>Maailmaa ei ole kirjastossa, tai se kuuluu toiseen peliin.</translation>
    </message>
    <message id="campaign.why.nobody_to_visit">
      <source>There is nobody left to look up this evening.</source>
      <translation>Tänä iltana ei ole enää ketään, jonka luona käydä.</translation>
    </message>
    <message id="campaign.why.none">
      <source>This party has no campaign.</source>
      <translation>Tällä seurueella ei ole kampanjaa.</translation>
    </message>
    <message id="campaign.why.not_in">
      <source>{name:The} is not to be found just now.</source>
      <translation>{name:Par} ei juuri nyt tavoita.</translation>
    </message>
    <message id="campaign.why.not_in_game">
      <source>{game} has no campaigns.</source>
      <translation>Pelissä {game} ei ole kampanjoita.</translation>
    </message>
    <message id="campaign.why.not_now">
      <source>That cannot be done just now.</source>
      <translation>Se ei onnistu juuri nyt.</translation>
    </message>
    <message id="campaign.why.too_dear">
      <source>Not enough money</source>
      <translation>Rahat eivät riitä</translation>
    </message>
    <message id="campaign.world_added">
      <source>“{name}” joins the campaign.</source>
      <translation>”{name}” liittyy kampanjaan.</translation>
    </message>
  </context>
</TS>
