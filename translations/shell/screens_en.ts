<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.glance.before">
      <source>{campaign}: evening {number} is next</source>
      <translation>{campaign}: evening {number} is next</translation>
    </message>
    <message id="shell.glance.during">
      <source>{campaign}, evening {number}: {thread}</source>
      <translation>{campaign}, evening {number}: {thread}</translation>
    </message>
    <message id="shell.glance.ended">
      <source>{campaign}: finished</source>
      <translation>{campaign}: finished</translation>
    </message>
    <message id="shell.glance.last_played">
      <source>Last played on {date}</source>
      <translation>Last played on {date}</translation>
    </message>
    <message id="shell.glance.nobody">
      <source>No characters yet</source>
      <translation>No characters yet</translation>
    </message>
    <message id="shell.glance.open">
      <source>open now</source>
      <translation>open now</translation>
    </message>
    <message id="shell.glance.set_aside">
      <source>{campaign}: set aside at evening {number}</source>
      <translation>{campaign}: set aside at evening {number}</translation>
    </message>
    <message id="shell.second_screen">
      <source>Second screen</source>
      <translation>Second screen</translation>
    </message>
    <message id="shell.second_screen.gone">
      <source>The second screen was disconnected. The view comes back when it does.</source>
      <translation>The second screen was disconnected. The view comes back when it does.</translation>
    </message>
    <message id="shell.second_screen.next">
      <source>Move the second screen to the next display</source>
      <translation>Move the second screen to the next display</translation>
    </message>
    <message id="shell.second_screen.only_one">
      <source>There is no other screen, so the view opened in a window. Connect a television and extend the desktop to it, and the view moves there. F5 closes it.</source>
      <translation>There is no other screen, so the view opened in a window. Connect a television and extend the desktop to it, and the view moves there. F5 closes it.</translation>
    </message>
    <message id="shell.second_screen.title">
      <source>Second screen – Ciurma</source>
      <translation>Second screen – Ciurma</translation>
    </message>
  </context>
</TS>
