<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.add.gender">
      <source>How should the story speak of {name}?</source>
      <translation>How should the story speak of {name}?</translation>
    </message>
    <message id="campaign.add.gender.f">
      <source>She</source>
      <translation>She</translation>
    </message>
    <message id="campaign.add.gender.m">
      <source>He</source>
      <translation>He</translation>
    </message>
    <message id="campaign.add.gender.none">
      <source>Leave it open</source>
      <translation>Leave it open</translation>
    </message>
    <message id="campaign.add.goal">
      <source>What do you mean to do?</source>
      <translation>What do you mean to do?</translation>
    </message>
    <message id="campaign.add.goal.example">
      <source>Win back the captain’s hat (leave it empty to go back)</source>
      <translation>Win back the captain’s hat (leave it empty to go back)</translation>
    </message>
    <message id="campaign.add.name">
      <source>A name (leave it empty to go back)</source>
      <translation>A name (leave it empty to go back)</translation>
    </message>
    <message id="campaign.add.opponent">
      <source>Who stands in the way?</source>
      <translation>Who stands in the way?</translation>
    </message>
    <message id="campaign.add.patron">
      <source>Who asks it of you?</source>
      <translation>Who asks it of you?</translation>
    </message>
    <message id="campaign.add.person">
      <source>Add a person</source>
      <translation>Add a person</translation>
    </message>
    <message id="campaign.add.person_name">
      <source>Who joins the story?</source>
      <translation>Who joins the story?</translation>
    </message>
    <message id="campaign.add.place">
      <source>Where does it lead?</source>
      <translation>Where does it lead?</translation>
    </message>
    <message id="campaign.add.place.example">
      <source>The name of a place: Gull Rock</source>
      <translation>The name of a place: Gull Rock</translation>
    </message>
    <message id="campaign.add.prize">
      <source>What are you after there?</source>
      <translation>What are you after there?</translation>
    </message>
    <message id="campaign.add.prize.example">
      <source>the captain’s hat</source>
      <translation>the captain’s hat</translation>
    </message>
    <message id="campaign.add.someone_new">
      <source>Someone new…</source>
      <translation>Someone new…</translation>
    </message>
    <message id="campaign.add.thread">
      <source>Add a thread</source>
      <translation>Add a thread</translation>
    </message>
    <message id="campaign.add.want">
      <source>What does {name} want?</source>
      <translation>What does {name} want?</translation>
    </message>
    <message id="campaign.approach.agility">
      <source>Agility</source>
      <translation>Agility</translation>
    </message>
    <message id="campaign.approach.deceive">
      <source>Bluff</source>
      <translation>Bluff</translation>
    </message>
    <message id="campaign.approach.endure">
      <source>Endurance</source>
      <translation>Endurance</translation>
    </message>
    <message id="campaign.approach.force">
      <source>Force</source>
      <translation>Force</translation>
    </message>
    <message id="campaign.approach.know">
      <source>Knowledge</source>
      <translation>Knowledge</translation>
    </message>
    <message id="campaign.approach.luck">
      <source>Luck</source>
      <translation>Luck</translation>
    </message>
    <message id="campaign.approach.notice">
      <source>A sharp eye</source>
      <translation>A sharp eye</translation>
    </message>
    <message id="campaign.approach.persuade">
      <source>Persuasion</source>
      <translation>Persuasion</translation>
    </message>
    <message id="campaign.approach.sneak">
      <source>Stealth</source>
      <translation>Stealth</translation>
    </message>
    <message id="campaign.approach.steer">
      <source>Steering</source>
      <translation>Steering</translation>
    </message>
    <message id="campaign.approach.tinker">
      <source>Craft</source>
      <translation>Craft</translation>
    </message>
    <message id="campaign.camp">
      <source>Camp</source>
      <translation>Camp</translation>
    </message>
    <message id="campaign.camp.asks">
      <source>{name}: {question}</source>
      <translation>{name}: {question}</translation>
    </message>
    <message id="campaign.camp.optional">
      <source>Answer aloud. Type a line, and the story may quote it.</source>
      <translation>Answer aloud. Type a line, and the story may quote it.</translation>
    </message>
    <message id="campaign.camp.quiet">
      <source>A quiet night, for once. There is time to mend things and to talk.</source>
      <translation>A quiet night, for once. There is time to mend things and to talk.</translation>
    </message>
    <message id="campaign.camp.reminder">
      <source>Asked “{question}”, {name} said: “{words}”</source>
      <translation>Asked “{question}”, {name} said: “{words}”</translation>
    </message>
    <message id="campaign.card.act">
      <source>Main story, act {act}</source>
      <translation>Main story, act {act}</translation>
    </message>
    <message id="campaign.card.cannot_wait">
      <source>It cannot wait</source>
      <translation>It cannot wait</translation>
    </message>
    <message id="campaign.card.earned">
      <source>Sure, thanks to what you did before</source>
      <translation>Sure, thanks to what you did before</translation>
    </message>
    <message id="campaign.card.facts">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="campaign.card.fight.easy">
      <source>A scuffle</source>
      <translation>A scuffle</translation>
    </message>
    <message id="campaign.card.fight.fair">
      <source>A fight</source>
      <translation>A fight</translation>
    </message>
    <message id="campaign.card.fight.hard">
      <source>A hard fight</source>
      <translation>A hard fight</translation>
    </message>
    <message id="campaign.card.fight_eased">
      <source>What you did before has weakened them.</source>
      <translation>What you did before has weakened them.</translation>
    </message>
    <message id="campaign.card.fight_hindered">
      <source>They have had time to prepare.</source>
      <translation>They have had time to prepare.</translation>
    </message>
    <message id="campaign.card.modifier">
      <source>{steps:+} {why}</source>
      <translation>{steps:+} {why}</translation>
    </message>
    <message id="campaign.card.patron">
      <source>For {name:the}</source>
      <translation>For {name:the}</translation>
    </message>
    <message id="campaign.card.who">
      <source>{name} · {how}</source>
      <translation>{name} · {how}</translation>
    </message>
    <message id="campaign.clock">
      <source>Danger</source>
      <translation>Danger</translation>
    </message>
    <message id="campaign.corrected">
      <source>The table corrects “{name}”.</source>
      <translation>The table corrects “{name}”.</translation>
    </message>
    <message id="campaign.cost.clock" numerus="yes">
      <source>{n:words} ticks of the clock</source>
      <translation>
        <numerusform>a tick of the clock</numerusform>
        <numerusform>{n:words} ticks of the clock</numerusform>
      </translation>
    </message>
    <message id="campaign.cost.fight">
      <source>a fight</source>
      <translation>a fight</translation>
    </message>
    <message id="campaign.cost.progress">
      <source>lost ground</source>
      <translation>lost ground</translation>
    </message>
    <message id="campaign.cost.regard">
      <source>{name:own} regard</source>
      <translation>{name:own} regard</translation>
    </message>
    <message id="campaign.cost.thread">
      <source>the thread is lost</source>
      <translation>the thread is lost</translation>
    </message>
    <message id="campaign.difficulty.easy">
      <source>Simple</source>
      <translation>Simple</translation>
    </message>
    <message id="campaign.difficulty.fair">
      <source>It takes some skill</source>
      <translation>It takes some skill</translation>
    </message>
    <message id="campaign.difficulty.hard">
      <source>A tall order</source>
      <translation>A tall order</translation>
    </message>
    <message id="campaign.effect.cooler">
      <source>{name:The} thinks less of you.</source>
      <translation>{name:The} thinks less of you.</translation>
    </message>
    <message id="campaign.effect.gone">
      <source>{name:The} is gone from the story.</source>
      <translation>{name:The} is gone from the story.</translation>
    </message>
    <message id="campaign.effect.progress">
      <source>You gain ground.</source>
      <translation>You gain ground.</translation>
    </message>
    <message id="campaign.effect.respite">
      <source>The clock of “{thread}” goes back to {clock} of {size}.</source>
      <translation>The clock of “{thread}” goes back to {clock} of {size}.</translation>
    </message>
    <message id="campaign.effect.setback">
      <source>You lose ground.</source>
      <translation>You lose ground.</translation>
    </message>
    <message id="campaign.effect.tick">
      <source>The clock of “{thread}” ticks to {clock} of {size}.</source>
      <translation>The clock of “{thread}” ticks to {clock} of {size}.</translation>
    </message>
    <message id="campaign.effect.warmer">
      <source>{name:The} thinks better of you.</source>
      <translation>{name:The} thinks better of you.</translation>
    </message>
    <message id="campaign.epilogue">
      <source>Epilogue</source>
      <translation>Epilogue</translation>
    </message>
    <message id="campaign.first_evening">
      <source>Where to begin?</source>
      <translation>Where to begin?</translation>
    </message>
    <message id="campaign.first_evening.one">
      <source>Somebody needs you tonight.</source>
      <translation>Somebody needs you tonight.</translation>
    </message>
    <message id="campaign.first_evening.text">
      <source>More than one person needs you, and there is time for one tonight. The others will not wait for ever.</source>
      <translation>More than one person needs you, and there is time for one tonight. The others will not wait for ever.</translation>
    </message>
    <message id="campaign.group.more">
      <source>More</source>
      <translation>More</translation>
    </message>
    <message id="campaign.group.upgrades">
      <source>Upgrades</source>
      <translation>Upgrades</translation>
    </message>
    <message id="campaign.group.who">
      <source>Who tries it</source>
      <translation>Who tries it</translation>
    </message>
    <message id="campaign.hook.example">
      <source>A debt, a promise, someone left behind</source>
      <translation>A debt, a promise, someone left behind</translation>
    </message>
    <message id="campaign.hook.hint">
      <source>It will come up in the story.</source>
      <translation>It will come up in the story.</translation>
    </message>
    <message id="campaign.hook.intro">
      <source>Each of you has left something unfinished, and it knows where you live.</source>
      <translation>Each of you has left something unfinished, and it knows where you live.</translation>
    </message>
    <message id="campaign.hook.own">
      <source>Write your own…</source>
      <translation>Write your own…</translation>
    </message>
    <message id="campaign.hook.title">
      <source>What you carry</source>
      <translation>What you carry</translation>
    </message>
    <message id="campaign.hook.which">
      <source>What does {name} carry from the past?</source>
      <translation>What does {name} carry from the past?</translation>
    </message>
    <message id="campaign.last_time">
      <source>Last time</source>
      <translation>Last time</translation>
    </message>
    <message id="campaign.look_up.whom">
      <source>Whom do you look up?</source>
      <translation>Whom do you look up?</translation>
    </message>
    <message id="campaign.meanwhile">
      <source>While you were away</source>
      <translation>While you were away</translation>
    </message>
    <message id="campaign.meanwhile.text">
      <source>That was evening {number}. The world has not stood still.</source>
      <translation>That was evening {number}. The world has not stood still.</translation>
    </message>
    <message id="campaign.person_added">
      <source>{name} joins the story.</source>
      <translation>{name} joins the story.</translation>
    </message>
    <message id="campaign.plan.as_if">
      <source>Much like “{choice}”</source>
      <translation>Much like “{choice}”</translation>
    </message>
    <message id="campaign.plan.chance">
      <source>{name}: {chance}</source>
      <translation>{name}: {chance}</translation>
    </message>
    <message id="campaign.plan.comes_to">
      <source>It fails. Which failure is it most like?</source>
      <translation>It fails. Which failure is it most like?</translation>
    </message>
    <message id="campaign.plan.earns">
      <source>It works. What does it amount to?</source>
      <translation>It works. What does it amount to?</translation>
    </message>
    <message id="campaign.plan.example">
      <source>Your plan in a line (leave it empty to go back)</source>
      <translation>Your plan in a line (leave it empty to go back)</translation>
    </message>
    <message id="campaign.plan.failed">
      <source>{name} tried this, and it went wrong: “{plan}”</source>
      <translation>{name} tried this, and it went wrong: “{plan}”</translation>
    </message>
    <message id="campaign.plan.how">
      <source>What does it take?</source>
      <translation>What does it take?</translation>
    </message>
    <message id="campaign.plan.how_hard">
      <source>How hard is it, honestly?</source>
      <translation>How hard is it, honestly?</translation>
    </message>
    <message id="campaign.plan.none_of_these">
      <source>Something all its own</source>
      <translation>Something all its own</translation>
    </message>
    <message id="campaign.plan.stake">
      <source>What is at stake if it fails?</source>
      <translation>What is at stake if it fails?</translation>
    </message>
    <message id="campaign.plan.stake.health">
      <source>Your skin: {cost}</source>
      <translation>Your skin: {cost}</translation>
    </message>
    <message id="campaign.plan.stake.money">
      <source>Your purse: {cost}</source>
      <translation>Your purse: {cost}</translation>
    </message>
    <message id="campaign.plan.stake.regard">
      <source>Your good name: {whose}</source>
      <translation>Your good name: {whose}</translation>
    </message>
    <message id="campaign.plan.stake.time">
      <source>Time: two ticks of the clock</source>
      <translation>Time: two ticks of the clock</translation>
    </message>
    <message id="campaign.plan.what">
      <source>What do you do?</source>
      <translation>What do you do?</translation>
    </message>
    <message id="campaign.plan.who">
      <source>Who tries it?</source>
      <translation>Who tries it?</translation>
    </message>
    <message id="campaign.plan.worked">
      <source>{name} tried this, and it worked: “{plan}”</source>
      <translation>{name} tried this, and it worked: “{plan}”</translation>
    </message>
    <message id="campaign.regard">
      <source>Regard</source>
      <translation>Regard</translation>
    </message>
    <message id="campaign.regard.-1">
      <source>Bears a grudge</source>
      <translation>Bears a grudge</translation>
    </message>
    <message id="campaign.regard.-2">
      <source>Sworn against you</source>
      <translation>Sworn against you</translation>
    </message>
    <message id="campaign.regard.0">
      <source>Undecided</source>
      <translation>Undecided</translation>
    </message>
    <message id="campaign.regard.1">
      <source>Friendly</source>
      <translation>Friendly</translation>
    </message>
    <message id="campaign.regard.2">
      <source>A true friend</source>
      <translation>A true friend</translation>
    </message>
    <message id="campaign.set_aside">
      <source>“{name}” can wait.</source>
      <translation>“{name}” can wait.</translation>
    </message>
    <message id="campaign.skipped">
      <source>You leave that behind.</source>
      <translation>You leave that behind.</translation>
    </message>
    <message id="campaign.someone">
      <source>someone</source>
      <translation>someone</translation>
    </message>
    <message id="campaign.step.answer">
      <source>Answer</source>
      <translation>Answer</translation>
    </message>
    <message id="campaign.step.aside">
      <source>Play without the campaign</source>
      <translation>Play without the campaign</translation>
    </message>
    <message id="campaign.step.aside.hint">
      <source>An evening that stands alone. The campaign waits, and no clock ticks.</source>
      <translation>An evening that stands alone. The campaign waits, and no clock ticks.</translation>
    </message>
    <message id="campaign.step.begin">
      <source>Begin evening {number}</source>
      <translation>Begin evening {number}</translation>
    </message>
    <message id="campaign.step.camp">
      <source>Rest for the night</source>
      <translation>Rest for the night</translation>
    </message>
    <message id="campaign.step.change_hook">
      <source>Change the hook</source>
      <translation>Change the hook</translation>
    </message>
    <message id="campaign.step.close">
      <source>End the evening</source>
      <translation>End the evening</translation>
    </message>
    <message id="campaign.step.close.hint">
      <source>The threads that you left will tick.</source>
      <translation>The threads that you left will tick.</translation>
    </message>
    <message id="campaign.step.fight">
      <source>Fight</source>
      <translation>Fight</translation>
    </message>
    <message id="campaign.step.go_on">
      <source>Go on with the side threads</source>
      <translation>Go on with the side threads</translation>
    </message>
    <message id="campaign.step.gone">
      <source>{name:The} is gone for good</source>
      <translation>{name:The} is gone for good</translation>
    </message>
    <message id="campaign.step.hook">
      <source>Give {name} a past</source>
      <translation>Give {name} a past</translation>
    </message>
    <message id="campaign.step.look_up">
      <source>Look someone up</source>
      <translation>Look someone up</translation>
    </message>
    <message id="campaign.step.look_up.hint">
      <source>In the middle of a thread, it costs a tick of the clock.</source>
      <translation>In the middle of a thread, it costs a tick of the clock.</translation>
    </message>
    <message id="campaign.step.nothing_left">
      <source>Every thread of this one has been played.</source>
      <translation>Every thread of this one has been played.</translation>
    </message>
    <message id="campaign.step.onward">
      <source>Onward</source>
      <translation>Onward</translation>
    </message>
    <message id="campaign.step.own_plan">
      <source>Try something else</source>
      <translation>Try something else</translation>
    </message>
    <message id="campaign.step.own_plan.hint">
      <source>Say what you do and what is at stake, and roll for it.</source>
      <translation>Say what you do and what is at stake, and roll for it.</translation>
    </message>
    <message id="campaign.step.pause">
      <source>Stop here for tonight</source>
      <translation>Stop here for tonight</translation>
    </message>
    <message id="campaign.step.pause.hint">
      <source>The story goes on from here next time.</source>
      <translation>The story goes on from here next time.</translation>
    </message>
    <message id="campaign.step.resume">
      <source>Go on with the story</source>
      <translation>Go on with the story</translation>
    </message>
    <message id="campaign.step.skip">
      <source>Skip this scene</source>
      <translation>Skip this scene</translation>
    </message>
    <message id="campaign.step.start">
      <source>Start a campaign</source>
      <translation>Start a campaign</translation>
    </message>
    <message id="campaign.step.start.hint">
      <source>A story of about twelve evenings, which remembers what you did.</source>
      <translation>A story of about twelve evenings, which remembers what you did.</translation>
    </message>
    <message id="campaign.step.start_again">
      <source>Start a new campaign</source>
      <translation>Start a new campaign</translation>
    </message>
    <message id="campaign.step.take_up">
      <source>Back to “{name}”</source>
      <translation>Back to “{name}”</translation>
    </message>
    <message id="campaign.step.upgrade">
      <source>{name} ({price})</source>
      <translation>{name} ({price})</translation>
    </message>
    <message id="campaign.story.answer">
      <source>{name} answers: “{words}”</source>
      <translation>{name} answers: “{words}”</translation>
    </message>
    <message id="campaign.story.asked">
      <source>A question for {name}: {question}</source>
      <translation>A question for {name}: {question}</translation>
    </message>
    <message id="campaign.story.because">
      <source>Remember? {reminder}</source>
      <translation>Remember? {reminder}</translation>
    </message>
    <message id="campaign.story.brawl_lost">
      <source>You get away, but not with your dignity.</source>
      <translation>You get away, but not with your dignity.</translation>
    </message>
    <message id="campaign.story.brawl_won">
      <source>When the dust settles, you are the ones still standing.</source>
      <translation>When the dust settles, you are the ones still standing.</translation>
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
      <translation>{name} died on the way.</translation>
    </message>
    <message id="campaign.story.ending">
      <source>{title}</source>
      <translation>{title}</translation>
    </message>
    <message id="campaign.story.ends_lost">
      <source>It did not end as you had hoped, but you saw it through.</source>
      <translation>It did not end as you had hoped, but you saw it through.</translation>
    </message>
    <message id="campaign.story.ends_won">
      <source>It is done, and you are the ones who did it.</source>
      <translation>It is done, and you are the ones who did it.</translation>
    </message>
    <message id="campaign.story.epilogue.dead">
      <source>{name} did not see the end. A place is still laid at the table, and nobody remarks on it.</source>
      <translation>{name} did not see the end. A place is still laid at the table, and nobody remarks on it.</translation>
    </message>
    <message id="campaign.story.epilogue.foe">
      <source>{name:The} has forgotten nothing, and has written it all down to be safe.</source>
      <translation>{name:The} has forgotten nothing, and has written it all down to be safe.</translation>
    </message>
    <message id="campaign.story.epilogue.friend">
      <source>{name:The} keeps a door open for you, at any hour.</source>
      <translation>{name:The} keeps a door open for you, at any hour.</translation>
    </message>
    <message id="campaign.story.epilogue.hero">
      <source>A year later, {name} is somewhere unexpected. The player says where.</source>
      <translation>A year later, {name} is somewhere unexpected. The player says where.</translation>
    </message>
    <message id="campaign.story.epilogue.own_hook">
      <source>{name} set out with this to carry: “{hook}” The player says what became of it.</source>
      <translation>{name} set out with this to carry: “{hook}” The player says what became of it.</translation>
    </message>
    <message id="campaign.story.epilogue.retired">
      <source>{name} left before the end, and tells it better than those who were there.</source>
      <translation>{name} left before the end, and tells it better than those who were there.</translation>
    </message>
    <message id="campaign.story.evening">
      <source>Evening {number}: {thread}</source>
      <translation>Evening {number}: {thread}</translation>
    </message>
    <message id="campaign.story.hook">
      <source>{name}: {hook}</source>
      <translation>{name}: {hook}</translation>
    </message>
    <message id="campaign.story.plan_failed">
      <source>{name} gives it a try. It goes wrong, and you pay what you staked.</source>
      <translation>{name} gives it a try. It goes wrong, and you pay what you staked.</translation>
    </message>
    <message id="campaign.story.plan_worked">
      <source>{name} gives it a try, and it works.</source>
      <translation>{name} gives it a try, and it works.</translation>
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
      <translation>Time has run out for “{thread}”.</translation>
    </message>
    <message id="campaign.story.upgrade">
      <source>You spent your savings on something that lasts: {name}.</source>
      <translation>You spent your savings on something that lasts: {name}.</translation>
    </message>
    <message id="campaign.taken_up">
      <source>You take up “{name}” again.</source>
      <translation>You take up “{name}” again.</translation>
    </message>
    <message id="campaign.thread.lost">
      <source>“{thread}” ended badly.</source>
      <translation>“{thread}” ended badly.</translation>
    </message>
    <message id="campaign.thread.won">
      <source>You saw “{thread}” through.</source>
      <translation>You saw “{thread}” through.</translation>
    </message>
    <message id="campaign.thread_added">
      <source>A new thread opens: “{name}”.</source>
      <translation>A new thread opens: “{name}”.</translation>
    </message>
    <message id="campaign.trial.ahead">
      <source>a good road</source>
      <translation>a good road</translation>
    </message>
    <message id="campaign.trial.behind">
      <source>lost time</source>
      <translation>lost time</translation>
    </message>
    <message id="campaign.trial.eased">
      <source>what you did before</source>
      <translation>what you did before</translation>
    </message>
    <message id="campaign.trial.foe">
      <source>{name:own} grudge</source>
      <translation>{name:own} grudge</translation>
    </message>
    <message id="campaign.trial.friend">
      <source>{name:own} goodwill</source>
      <translation>{name:own} goodwill</translation>
    </message>
    <message id="campaign.trial.hindered">
      <source>old mistakes</source>
      <translation>old mistakes</translation>
    </message>
    <message id="campaign.why.cannot_pay">
      <source>You cannot pay for that: {price}.</source>
      <translation>You cannot pay for that: {price}.</translation>
    </message>
    <message id="campaign.why.cannot_wait">
      <source>“{thread}” cannot wait another evening.</source>
      <translation>“{thread}” cannot wait another evening.</translation>
    </message>
    <message id="campaign.why.no_such">
      <source>That is no longer in the campaign.</source>
      <translation>That is no longer in the campaign.</translation>
    </message>
    <message id="campaign.why.no_world">
      <source>That world is not in the library, or is for another game.</source>
      <translation>That world is not in the library, or is for another game.</translation>
    </message>
    <message id="campaign.why.nobody_to_visit">
      <source>There is nobody left to look up this evening.</source>
      <translation>There is nobody left to look up this evening.</translation>
    </message>
    <message id="campaign.why.none">
      <source>This party has no campaign.</source>
      <translation>This party has no campaign.</translation>
    </message>
    <message id="campaign.why.not_in">
      <source>{name:The} is not to be found just now.</source>
      <translation>{name:The} is not to be found just now.</translation>
    </message>
    <message id="campaign.why.not_in_game">
      <source>{game} has no campaigns.</source>
      <translation>{game} has no campaigns.</translation>
    </message>
    <message id="campaign.why.not_now">
      <source>That cannot be done just now.</source>
      <translation>That cannot be done just now.</translation>
    </message>
    <message id="campaign.why.too_dear">
      <source>Not enough money</source>
      <translation>Not enough money</translation>
    </message>
    <message id="campaign.world_added">
      <source>“{name}” joins the campaign.</source>
      <translation>“{name}” joins the campaign.</translation>
    </message>
  </context>
</TS>
