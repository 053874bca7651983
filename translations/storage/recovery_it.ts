<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="storage.found_unreadable">
      <source>Damaged, and not wholly readable: {records:and}. The rest is here, and an earlier backup may hold it all.</source>
      <translation>Ci sono dati danneggiati, che non si leggono per intero: {records:and}. Il resto c’è, e una copia di sicurezza precedente potrebbe avere tutto.</translation>
    </message>
    <message id="storage.later_flawed">
      <source>{offer}

There is also a later copy, in which some records cannot be read. You will find it under Backups, in the menu.</source>
      <translation>{offer}

C’è anche una copia più recente, con alcuni dati illeggibili. La trovate nel menu, sotto Copie di sicurezza.</translation>
    </message>
    <message id="storage.missing_with_backups" numerus="yes">
      <source>The database {path} is missing, but there are {n} backups of it. Open Ciurma’s window to restore one.</source>
      <translation>
        <numerusform>Manca il database {path}, ma ne esiste una copia di sicurezza. Aprite la finestra di Ciurma per ripristinarla.</numerusform>
        <numerusform>Manca il database {path}, ma ne esistono {n} copie di sicurezza. Aprite la finestra di Ciurma per ripristinarne una.</numerusform>
      </translation>
    </message>
    <message id="storage.not_rescued">
      <source>The database has been deleted, and your play exists only in this window: do not close it yet. Ciurma keeps trying to save it. {cause}</source>
      <translation>Il database è stato eliminato e la partita esiste solo in questa finestra: non chiudetela ancora. Ciurma continua a provare a salvarla. {cause}</translation>
    </message>
    <message id="storage.party_damaged">
      <source>“{name}” cannot be opened, because some of its records are damaged. Nothing has been changed. Look for an earlier copy under Backups, in the menu.</source>
      <translation>Non si riesce ad aprire «{name}», perché alcuni dei suoi dati sono danneggiati. Non è stato modificato nulla. Cercate una copia precedente nel menu, sotto Copie di sicurezza.</translation>
    </message>
    <message id="storage.record.creature">
      <source>the creature “{name}”</source>
      <translation>la creatura «{name}»</translation>
    </message>
    <message id="storage.record.history">
      <source>part of the undo history</source>
      <translation>parte della cronologia delle modifiche</translation>
    </message>
    <message id="storage.record.journal" numerus="yes">
      <source>{n} entries in the journal of “{name}”</source>
      <translation>
        <numerusform>una voce del diario di «{name}»</numerusform>
        <numerusform>{n} voci del diario di «{name}»</numerusform>
      </translation>
    </message>
    <message id="storage.record.part">
      <source>{key} in “{name}”</source>
      <translation>{key} in «{name}»</translation>
    </message>
    <message id="storage.record.party">
      <source>the party “{name}”</source>
      <translation>il gruppo «{name}»</translation>
    </message>
    <message id="storage.record.picture">
      <source>the picture “{name}”</source>
      <translation>l’immagine «{name}»</translation>
    </message>
    <message id="storage.record.table">
      <source>the table “{name}”</source>
      <translation>la tabella «{name}»</translation>
    </message>
    <message id="storage.rescued">
      <source>The database was deleted or replaced while it was open. Ciurma has written it again in {path}, and nothing is lost.</source>
      <translation>Il database è stato eliminato o sostituito mentre era aperto. Ciurma lo ha riscritto in {path}, e non è andato perso nulla.</translation>
    </message>
    <message id="storage.undo_later_first">
      <source>A later change rests on this one. Undo that first: {what}</source>
      <translation>Una modifica successiva dipende da questa. Annullate prima quella: {what}</translation>
    </message>
  </context>
</TS>
