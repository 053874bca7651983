<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.glance.before">
      <source>{campaign}: evening {number} is next</source>
      <translation>{campaign}: si riparte dalla serata {number}</translation>
    </message>
    <message id="shell.glance.during">
      <source>{campaign}, evening {number}: {thread}</source>
      <translation>{campaign}, serata {number}: {thread}</translation>
    </message>
    <message id="shell.glance.ended">
      <source>{campaign}: finished</source>
      <translation>{campaign}: campagna conclusa</translation>
    </message>
    <message id="shell.glance.last_played">
      <source>Last played on {date}</source>
      <translation>Ultima partita: {date}</translation>
    </message>
    <message id="shell.glance.nobody">
      <source>No characters yet</source>
      <translation>Ancora nessun personaggio</translation>
    </message>
    <message id="shell.glance.open">
      <source>open now</source>
      <translation>in uso</translation>
    </message>
    <message id="shell.glance.set_aside">
      <source>{campaign}: set aside at evening {number}</source>
      <translation>{campaign}: in pausa alla serata {number}</translation>
    </message>
    <message id="shell.second_screen">
      <source>Second screen</source>
      <translation>Secondo schermo</translation>
    </message>
    <message id="shell.second_screen.gone">
      <source>The second screen was disconnected. The view comes back when it does.</source>
      <translation>Il secondo schermo è stato scollegato. La vista tornerà appena lo ricollegate.</translation>
    </message>
    <message id="shell.second_screen.next">
      <source>Move the second screen to the next display</source>
      <translation>Sposta il secondo schermo sul display successivo</translation>
    </message>
    <message id="shell.second_screen.only_one">
      <source>There is no other screen, so the view opened in a window. Connect a television and extend the desktop to it, and the view moves there. F5 closes it.</source>
      <translation>Non c’è un altro schermo, quindi la vista si è aperta in una finestra. Collegate un televisore ed estendete il desktop: la vista si sposterà lì. F5 la chiude.</translation>
    </message>
    <message id="shell.second_screen.title">
      <source>Second screen – Ciurma</source>
      <translation>Secondo schermo – Ciurma</translation>
    </message>
  </context>
</TS>
