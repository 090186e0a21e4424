<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated from the English. -->
<TS version="2.1" language="de_DE">
<context>
    <name>Tr</name>
    <message>
        <source>Write a metric and its bound, such as %1.</source>
        <translation>Geben Sie eine Metrik und ihre Grenze an, etwa %1.</translation>
    </message>
    <message>
        <source>A bound must be a number.</source>
        <translation>Eine Grenze muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>Feed each operator of B with A&apos;s values, so that only its own error shows</source>
        <translation>Jeden Operator von B mit den Werten von A speisen, sodass nur sein eigener Fehler sichtbar wird</translation>
    </message>
    <message>
        <source>Compare the constants; nothing is run</source>
        <translation>Die Konstanten vergleichen; nichts wird ausgeführt</translation>
    </message>
    <message>
        <source>List the nodes, options, scales and weights that differ; nothing is run</source>
        <translation>Abweichende Knoten, Optionen, Skalierungen und Gewichte auflisten; nichts wird ausgeführt</translation>
    </message>
    <message>
        <source>Pair a tensor of A with one of B</source>
        <translation>Einen Tensor von A einem von B zuordnen</translation>
    </message>
    <message>
        <source>Compare only the models&apos; outputs</source>
        <translation>Nur die Ausgaben der Modelle vergleichen</translation>
    </message>
    <message>
        <source>Compare only those, and A&apos;s tensors whose keys match; * and ? are wildcards</source>
        <translation>Nur diese und die Tensoren von A mit passendem Schlüssel vergleichen; * und ? sind Platzhalter</translation>
    </message>
    <message>
        <source>Each item&apos;s true class, for the accuracies. A folder for each class needs none</source>
        <translation>Die wahre Klasse jedes Samples, für die Genauigkeit. Bei einem Ordner je Klasse nicht nötig</translation>
    </message>
    <message>
        <source>Run this signature instead of the main graph</source>
        <translation>Diese Signatur statt des Hauptgraphen ausführen</translation>
    </message>
    <message>
        <source>Only this item of the feeds, or the items N to M</source>
        <translation>Nur dieses Sample der Feeds oder die Samples N bis M</translation>
    </message>
    <message>
        <source>Start each item with fresh variables and recurrent state</source>
        <translation>Jedes Sample mit frischen Variablen und frischem rekurrentem Zustand beginnen</translation>
    </message>
    <message>
        <source>For each model. Default: three quarters of the memory</source>
        <translation>Je Modell. Standard: drei Viertel des Speichers</translation>
    </message>
    <message>
        <source>Default: one for each core</source>
        <translation>Standard: einer je Kern</translation>
    </message>
    <message>
        <source>Checks, which exit with 1 if they fail</source>
        <translation>Prüfungen, die bei Fehlschlag mit 1 enden</translation>
    </message>
    <message>
        <source>Each |a - b| must be at most atol + rtol * |a|</source>
        <translation>Jedes |a - b| darf höchstens atol + rtol * |a| sein</translation>
    </message>
    <message>
        <source>The one that is not given is 0</source>
        <translation>Die nicht angegebene ist 0</translation>
    </message>
    <message>
        <source>A bound for every tensor, such as sqnr_db=30 or top1=0.99</source>
        <translation>Eine Grenze für jeden Tensor, etwa sqnr_db=30 oder top1=0.99</translation>
    </message>
    <message>
        <source>The same, such as mpeir=0.05</source>
        <translation>Ebenso, etwa mpeir=0.05</translation>
    </message>
    <message>
        <source>By how much B&apos;s accuracy may be below A&apos;s: 0.01 is one point</source>
        <translation>Wie weit die Genauigkeit von B unter der von A liegen darf: 0.01 ist ein Prozentpunkt</translation>
    </message>
    <message>
        <source>All must be identical; with --diff, nothing may differ</source>
        <translation>Alle müssen identisch sein; mit --diff darf nichts abweichen</translation>
    </message>
    <message>
        <source>Every tensor of A must have a partner</source>
        <translation>Jeder Tensor von A muss ein Gegenstück haben</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Worst first by one of: %1</source>
        <translation>Schlechteste zuerst, nach einem von: %1</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>CSV ausgeben</translation>
    </message>
    <message>
        <source>Find where two models, or a model and a dump, or two tensor files differ</source>
        <translation>Finden, wo zwei Modelle, ein Modell und ein Dump oder zwei Tensordateien abweichen</translation>
    </message>
    <message>
        <source>The reference: a model, a package, a tensor file, or FILE:KEY</source>
        <translation>Die Referenz: ein Modell, ein Paket, eine Tensordatei oder FILE:KEY</translation>
    </message>
    <message>
        <source>What is compared with it</source>
        <translation>Was damit verglichen wird</translation>
    </message>
    <message>
        <source>Examples:
  netloupe-cli compare float.tflite int8.tflite -i @photos --isolated
  netloupe-cli compare model.tflite model.onnx --random 0 --outputs --atol 1e-4
  netloupe-cli compare model.tflite device_dump.npz -i @input.npy --exact
  netloupe-cli compare before.tflite after.tflite --diff</source>
        <translation>Beispiele:
  netloupe-cli compare float.tflite int8.tflite -i @photos --isolated
  netloupe-cli compare model.tflite model.onnx --random 0 --outputs --atol 1e-4
  netloupe-cli compare model.tflite device_dump.npz -i @input.npy --exact
  netloupe-cli compare before.tflite after.tflite --diff</translation>
    </message>
    <message>
        <source>Nothing is left to compare: no output is paired, and no key matches --keep.</source>
        <translation>Es bleibt nichts zu vergleichen: Keine Ausgabe ist zugeordnet, und kein Schlüssel passt zu --keep.</translation>
    </message>
    <message>
        <source>%1 of %2 values are past the tolerance, by up to %3.</source>
        <translation>%1 von %2 Werten überschreiten die Toleranz, um bis zu %3.</translation>
    </message>
    <message>
        <source>The values are not identical.</source>
        <translation>Die Werte sind nicht identisch.</translation>
    </message>
    <message>
        <source>%1 is %2, below %3.</source>
        <translation>%1 ist %2, unter %3.</translation>
    </message>
    <message>
        <source>%1 is %2, above %3.</source>
        <translation>%1 ist %2, über %3.</translation>
    </message>
    <message>
        <source>It has no partner.</source>
        <translation>Es gibt kein Gegenstück.</translation>
    </message>
    <message>
        <source>The accuracy falls from %1 to %2.</source>
        <translation>Die Genauigkeit fällt von %1 auf %2.</translation>
    </message>
    <message>
        <source>No compared tensor has the metric %1.</source>
        <translation>Kein verglichener Tensor hat die Metrik %1.</translation>
    </message>
    <message>
        <source>An accuracy needs true classes (--truth, or a folder for each), an output with one score for each class, and no --isolated.</source>
        <translation>Die Genauigkeit braucht wahre Klassen (--truth oder einen Ordner je Klasse), eine Ausgabe mit einem Score je Klasse und kein --isolated.</translation>
    </message>
    <message>
        <source>The only check of --diff is --exact. Use --weights for a tolerance.</source>
        <translation>Die einzige Prüfung für --diff ist --exact. Verwenden Sie --weights für eine Toleranz.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Unpaired in %1 (%2)</source>
        <translation>Ohne Gegenstück in %1 (%2)</translation>
    </message>
    <message>
        <source>and %1 more, which --json lists</source>
        <translation>und %1 weitere, die --json auflistet</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Sample</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>A says</source>
        <translation>Laut A</translation>
    </message>
    <message>
        <source>B says</source>
        <translation>Laut B</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Wahr</translation>
    </message>
    <message>
        <source>The worst of %1 items</source>
        <translation>Die schlechtesten von %1 Samples</translation>
    </message>
    <message>
        <source>node %1 (%2), %3</source>
        <translation>Knoten %1 (%2), %3</translation>
    </message>
    <message>
        <source>Accuracy of %1: %2, top-5 %3</source>
        <translation>Genauigkeit von %1: %2, Top-5 %3</translation>
    </message>
    <message>
        <source>Accuracy of %1: %2%3</source>
        <translation>Genauigkeit von %1: %2%3</translation>
    </message>
    <message>
        <source>The compared tensors are identical.</source>
        <translation>Die verglichenen Tensoren sind identisch.</translation>
    </message>
    <message>
        <source>First divergence: %1</source>
        <translation>Erste Abweichung: %1</translation>
    </message>
    <message>
        <source>Nothing differs by more than the tolerance.</source>
        <translation>Nichts weicht um mehr als die Toleranz ab.</translation>
    </message>
    <message>
        <source>Nothing differs by more than rounding explains.</source>
        <translation>Nichts weicht stärker ab, als Rundung erklärt.</translation>
    </message>
    <message>
        <source>Worst: %1</source>
        <translation>Am schlechtesten: %1</translation>
    </message>
    <message>
        <source>All checks pass.</source>
        <translation>Alle Prüfungen bestanden.</translation>
    </message>
    <message>
        <source>Checks that failed in all: %1</source>
        <translation>Fehlgeschlagene Prüfungen insgesamt: %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>The nodes, options, scales and weights are the same.</source>
        <translation>Knoten, Optionen, Skalierungen und Gewichte sind gleich.</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Die Ausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Apply edits in order and save; with none, write an identical copy</source>
        <translation>Änderungen der Reihe nach anwenden und speichern; ohne Änderungen eine identische Kopie schreiben</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected. See &quot;netloupe-cli edit --help&quot;.</source>
        <translation>„%1“ wird hier nicht erwartet. Siehe „netloupe-cli edit --help“.</translation>
    </message>
    <message>
        <source>Give one FILE or --new FORMAT, and -o OUT. See &quot;netloupe-cli edit --help&quot;.</source>
        <translation>Geben Sie eine Datei FILE oder --new FORMAT an, dazu -o OUT. Siehe „netloupe-cli edit --help“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>„%1“ ist keines von %2.</translation>
    </message>
    <message>
        <source>It must follow an --insert.</source>
        <translation>Dies muss auf ein --insert folgen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tensor.</source>
        <translation>„%1“ ist kein Tensor.</translation>
    </message>
    <message>
        <source>There is no tensor or constant &quot;%1&quot;.</source>
        <translation>Es gibt keinen Tensor und keine Konstante „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port such as 0:0:0 (model, subgraph, position).</source>
        <translation>„%1“ ist kein Port wie 0:0:0 (Modell, Subgraph, Position).</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Rename a tensor or an entry</source>
        <translation>Einen Tensor oder Eintrag umbenennen</translation>
    </message>
    <message>
        <source>Replace all values from FILE[:KEY], or from 2,f32=1,2</source>
        <translation>Alle Werte aus FILE[:KEY] oder aus 2,f32=1,2 ersetzen</translation>
    </message>
    <message>
        <source>Set stored values: one for the whole slice, or a list apart by commas</source>
        <translation>Gespeicherte Werte setzen: einen für den ganzen Slice oder eine kommagetrennte Liste</translation>
    </message>
    <message>
        <source>The same with real values, which are quantised</source>
        <translation>Ebenso mit reellen Werten, die quantisiert werden</translation>
    </message>
    <message>
        <source>Multiply real values</source>
        <translation>Reelle Werte multiplizieren</translation>
    </message>
    <message>
        <source>Give the same values another shape</source>
        <translation>Denselben Werten eine andere Form geben</translation>
    </message>
    <message>
        <source>Convert to another type</source>
        <translation>In einen anderen Typ konvertieren</translation>
    </message>
    <message>
        <source>Add a tensor, all of a file, or NAME:2,f32=1,2; to a package, a model</source>
        <translation>Einen Tensor, eine ganze Datei oder NAME:2,f32=1,2 hinzufügen; bei einem Paket ein Modell</translation>
    </message>
    <message>
        <source>Import a file into PopEF as an opaque blob</source>
        <translation>Eine Datei als opaken Blob in PopEF importieren</translation>
    </message>
    <message>
        <source>Remove an entry, an anchor, a model&apos;s metadata, or a package&apos;s model</source>
        <translation>Einen Eintrag, einen Anker, Metadaten eines Modells oder ein Modell eines Pakets entfernen</translation>
    </message>
    <message>
        <source>Append an item or a feed to a feed</source>
        <translation>Ein Sample oder einen Feed an einen Feed anhängen</translation>
    </message>
    <message>
        <source>Remove items of a feed</source>
        <translation>Samples eines Feeds entfernen</translation>
    </message>
    <message>
        <source>Move an item of a feed</source>
        <translation>Ein Sample eines Feeds verschieben</translation>
    </message>
    <message>
        <source>Set an HDF5 attribute, or a field of PopEF metadata or of an anchor</source>
        <translation>Ein HDF5-Attribut oder ein Feld von PopEF-Metadaten oder eines Ankers setzen</translation>
    </message>
    <message>
        <source>Add or replace a PopEF anchor</source>
        <translation>Einen PopEF-Anker hinzufügen oder ersetzen</translation>
    </message>
    <message>
        <source>Store an entry compressed, or not</source>
        <translation>Einen Eintrag komprimiert oder unkomprimiert speichern</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Each is one number, or one for each channel</source>
        <translation>Jeweils eine Zahl oder eine je Kanal</translation>
    </message>
    <message>
        <source>NODE is an index, or a tensor that the node computes</source>
        <translation>NODE ist ein Index oder ein Tensor, den der Knoten berechnet</translation>
    </message>
    <message>
        <source>[NAME:]1,128,128,3, in ONNX also N,3,H,W; later shapes are inferred again</source>
        <translation>[NAME:]1,128,128,3, in ONNX auch N,3,H,W; spätere Formen werden neu abgeleitet</translation>
    </message>
    <message>
        <source>Make a tensor an output</source>
        <translation>Einen Tensor zur Ausgabe machen</translation>
    </message>
    <message>
        <source>Make it an intermediate again</source>
        <translation>Ihn wieder zum Zwischenwert machen</translation>
    </message>
    <message>
        <source>What it gave becomes an input where it is still used</source>
        <translation>Sein Ergebnis wird zur Eingabe, wo es noch gebraucht wird</translation>
    </message>
    <message>
        <source>Its users take its input instead</source>
        <translation>Seine Nachfolger nehmen stattdessen seine Eingabe</translation>
    </message>
    <message>
        <source>Insert a node after a tensor</source>
        <translation>Einen Knoten nach einem Tensor einfügen</translation>
    </message>
    <message>
        <source>A further input of the --insert before it: a tensor, or f32=0.5</source>
        <translation>Eine weitere Eingabe für das vorangehende --insert: ein Tensor oder f32=0.5</translation>
    </message>
    <message>
        <source>Feed a node&apos;s input, counted from 0, from another tensor</source>
        <translation>Die Eingabe eines Knotens, ab 0 gezählt, aus einem anderen Tensor speisen</translation>
    </message>
    <message>
        <source>Keep the part from this tensor on; neighbouring --extract flags are one edit</source>
        <translation>Den Teil ab diesem Tensor behalten; benachbarte --extract-Optionen sind eine Änderung</translation>
    </message>
    <message>
        <source>Keep the part up to this tensor</source>
        <translation>Den Teil bis zu diesem Tensor behalten</translation>
    </message>
    <message>
        <source>Remove what no output depends on</source>
        <translation>Entfernen, wovon keine Ausgabe abhängt</translation>
    </message>
    <message>
        <source>Set the model&apos;s description</source>
        <translation>Die Beschreibung des Modells setzen</translation>
    </message>
    <message>
        <source>Add or replace a metadata buffer</source>
        <translation>Einen Metadatenpuffer hinzufügen oder ersetzen</translation>
    </message>
    <message>
        <source>Move an ONNX model&apos;s weights to OUT.data, or into the model</source>
        <translation>Die Gewichte eines ONNX-Modells nach OUT.data oder ins Modell verschieben</translation>
    </message>
    <message>
        <source>Cut a model into a package of two; repeat it to cut at several tensors</source>
        <translation>Ein Modell in ein Paket aus zweien teilen; wiederholen, um an mehreren Tensoren zu schneiden</translation>
    </message>
    <message>
        <source>Put another model in its place</source>
        <translation>Ein anderes Modell an seine Stelle setzen</translation>
    </message>
    <message>
        <source>Wire an output to an input</source>
        <translation>Eine Ausgabe mit einer Eingabe verbinden</translation>
    </message>
    <message>
        <source>Remove that edge</source>
        <translation>Diese Kante entfernen</translation>
    </message>
    <message>
        <source>List a model&apos;s input among the package&apos;s, or not</source>
        <translation>Die Eingabe eines Modells als Paketeingabe führen oder nicht</translation>
    </message>
    <message>
        <source>The same for an output</source>
        <translation>Ebenso für eine Ausgabe</translation>
    </message>
    <message>
        <source>Store two bundles as the package&apos;s test case</source>
        <translation>Zwei Bundles als Testfall des Pakets speichern</translation>
    </message>
    <message>
        <source>a scale per block of %1</source>
        <translation>eine Skalierung je Block von %1</translation>
    </message>
    <message>
        <source>%1 scales along axis %2</source>
        <translation>%1 Skalierungen entlang Achse %2</translation>
    </message>
    <message>
        <source>scale %1, zero point %2</source>
        <translation>Skalierung %1, Nullpunkt %2</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Graph %1 (operators: %2)</source>
        <translation>Graph %1 (Operatoren: %2)</translation>
    </message>
    <message>
        <source>graph %1</source>
        <translation>Graph %1</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>Eingabe %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>Ausgabe %1</translation>
    </message>
    <message>
        <source>Wiring (model:subgraph:position)</source>
        <translation>Verbindungen (Modell:Subgraph:Position)</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>total</source>
        <translation>gesamt</translation>
    </message>
    <message>
        <source>Operators (the parameters take %1)</source>
        <translation>Operatoren (die Parameter belegen %1)</translation>
    </message>
    <message>
        <source>feed of %1</source>
        <translation>Feed aus %1</translation>
    </message>
    <message>
        <source>Model %1 %2</source>
        <translation>Modell %1 %2</translation>
    </message>
    <message>
        <source>As a model&apos;s inputs or outputs</source>
        <translation>Als Ein- oder Ausgaben eines Modells</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>Blobs</translation>
    </message>
    <message>
        <source>%1: There are %2 problems; &quot;verify&quot; lists them.</source>
        <translation>%1: Es gibt %2 Probleme; „verify“ listet sie auf.</translation>
    </message>
    <message>
        <source>Only this part, in numpy&apos;s notation: 0,:,2:8</source>
        <translation>Nur dieser Teil, in numpy-Schreibweise: 0,:,2:8</translation>
    </message>
    <message>
        <source>Real values instead of the stored integers</source>
        <translation>Reelle Werte statt der gespeicherten Ganzzahlen</translation>
    </message>
    <message>
        <source>The shape and type of raw bytes: 1,224,224,3,f32 or _,i16</source>
        <translation>Form und Typ von Rohbytes: 1,224,224,3,f32 oder _,i16</translation>
    </message>
    <message>
        <source>A file or folder, or FILE:KEY for one stored in a blob</source>
        <translation>Eine Datei oder ein Ordner, oder FILE:KEY für eine Datei in einem Blob</translation>
    </message>
    <message>
        <source>FILE, or FILE:KEY for one of its tensors; &quot;info&quot; lists the keys</source>
        <translation>FILE, oder FILE:KEY für einen ihrer Tensoren; „info“ listet die Schlüssel auf</translation>
    </message>
    <message>
        <source>List contents, operators, parameters and MACs</source>
        <translation>Inhalt, Operatoren, Parameter und MACs auflisten</translation>
    </message>
    <message>
        <source>List a model&apos;s constants too</source>
        <translation>Auch die Konstanten eines Modells auflisten</translation>
    </message>
    <message>
        <source>List every node with its operands and options</source>
        <translation>Jeden Knoten mit Operanden und Optionen auflisten</translation>
    </message>
    <message>
        <source>Report structural problems; exit 1 if any is an error</source>
        <translation>Strukturprobleme melden; Status 1, wenn ein Fehler darunter ist</translation>
    </message>
    <message>
        <source>Also read every tensor and blob, to find damaged data</source>
        <translation>Auch jeden Tensor und Blob lesen, um beschädigte Daten zu finden</translation>
    </message>
    <message>
        <source>Exit 1 for warnings too</source>
        <translation>Status 1 auch bei Warnungen</translation>
    </message>
    <message>
        <source>Print statistics of the finite values, and counts of the rest</source>
        <translation>Statistik der endlichen Werte und Anzahl der übrigen ausgeben</translation>
    </message>
    <message>
        <source>Print values exactly, one row of the last axis a line</source>
        <translation>Werte exakt ausgeben, je Zeile eine Reihe der letzten Achse</translation>
    </message>
    <message>
        <source>Write tensors, or a model&apos;s constants, in another format</source>
        <translation>Tensoren oder die Konstanten eines Modells in einem anderen Format schreiben</translation>
    </message>
    <message>
        <source>Its extension names the format: %1</source>
        <translation>Die Endung bestimmt das Format: %1</translation>
    </message>
    <message>
        <source>Take each tensor&apos;s first axis as the items of a feed</source>
        <translation>Die erste Achse jedes Tensors als Samples eines Feeds nehmen</translation>
    </message>
    <message>
        <source>In npz, write a feed as turn_N/NAME instead of one array</source>
        <translation>In npz einen Feed als turn_N/NAME statt als ein Array schreiben</translation>
    </message>
    <message>
        <source>Take the tensors as a model&apos;s inputs, in order; HDF5 gets one of ONE&apos;s layouts</source>
        <translation>Die Tensoren der Reihe nach als Modelleingaben nehmen; HDF5 erhält ein Layout von ONE</translation>
    </message>
    <message>
        <source>Save the bytes of a blob or an attached file</source>
        <translation>Die Bytes eines Blobs oder einer angehängten Datei speichern</translation>
    </message>
    <message>
        <source>FILE:KEY; &quot;info&quot; lists the keys</source>
        <translation>FILE:KEY; „info“ listet die Schlüssel auf</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>Inspect, convert and run neural networks and tensors.</source>
        <translation>Neuronale Netze und Tensoren untersuchen, konvertieren und ausführen.</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Change a model, package or container, and save it</source>
        <translation>Ein Modell, ein Paket oder einen Container ändern und speichern</translation>
    </message>
    <message>
        <source>&quot;netloupe-cli SUBCOMMAND --help&quot; explains a command.
Exit status: 0 done, 1 a check failed, 2 bad usage or unusable input.</source>
        <translation>„netloupe-cli SUBCOMMAND --help“ erklärt einen Befehl.
Exit-Status: 0 fertig, 1 Prüfung fehlgeschlagen, 2 falscher Aufruf oder unbrauchbare Eingabe.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;netloupe-cli --help&quot; lists them.</source>
        <translation>Es gibt keinen Befehl „%1“. „netloupe-cli --help“ listet die Befehle auf.</translation>
    </message>
    <message>
        <source>This file holds no graph to draw.</source>
        <translation>Diese Datei enthält keinen Graphen zum Zeichnen.</translation>
    </message>
    <message>
        <source>There is no graph &quot;%1&quot;. Give a name that &quot;info&quot; lists, or a number from 0 to %2.</source>
        <translation>Es gibt keinen Graphen „%1“. Geben Sie einen Namen aus „info“ oder eine Zahl von 0 bis %2 an.</translation>
    </message>
    <message>
        <source>%1: A package&apos;s wiring has no costs. Choose one of its graphs with --graph.</source>
        <translation>%1: Die Verbindungen eines Pakets haben keine Kosten. Wählen Sie mit --graph einen seiner Graphen.</translation>
    </message>
    <message>
        <source>Draw a model&apos;s graph as SVG, PNG or PDF</source>
        <translation>Den Graphen eines Modells als SVG, PNG oder PDF zeichnen</translation>
    </message>
    <message>
        <source>A model or a package, or FILE:KEY for one stored in a blob</source>
        <translation>Ein Modell oder Paket, oder FILE:KEY für eines in einem Blob</translation>
    </message>
    <message>
        <source>Its extension names the format: .svg .png .pdf</source>
        <translation>Die Endung bestimmt das Format: .svg .png .pdf</translation>
    </message>
    <message>
        <source>Another graph than the first, by its name or number</source>
        <translation>Ein anderer Graph als der erste, nach Name oder Nummer</translation>
    </message>
    <message>
        <source>Colour the nodes by a cost, with a legend</source>
        <translation>Die Knoten nach Kosten färben, mit Legende</translation>
    </message>
    <message>
        <source>From left to right</source>
        <translation>Von links nach rechts</translation>
    </message>
    <message>
        <source>Show the names of nodes</source>
        <translation>Die Namen der Knoten anzeigen</translation>
    </message>
    <message>
        <source>Show the options of nodes</source>
        <translation>Die Optionen der Knoten anzeigen</translation>
    </message>
    <message>
        <source>Do not list weights in nodes</source>
        <translation>Keine Gewichte in den Knoten auflisten</translation>
    </message>
    <message>
        <source>Also draw the nodes that only compute weights</source>
        <translation>Auch Knoten zeichnen, die nur Gewichte berechnen</translation>
    </message>
    <message>
        <source>Draw quantising and dequantising again as one edge</source>
        <translation>Quantisieren und erneutes Dequantisieren als eine Kante zeichnen</translation>
    </message>
    <message>
        <source>Draw each outermost name scope as one box</source>
        <translation>Jeden äußersten Namens-Scope als einen Kasten zeichnen</translation>
    </message>
    <message>
        <source>In dark colours</source>
        <translation>In dunklen Farben</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Ausführung läuft</translation>
    </message>
    <message>
        <source>Run only this item of the feeds, or the items N to M</source>
        <translation>Nur dieses Sample der Feeds oder die Samples N bis M ausführen</translation>
    </message>
    <message>
        <source>Keep every operator&apos;s outputs</source>
        <translation>Die Ausgaben jedes Operators behalten</translation>
    </message>
    <message>
        <source>Keep the intermediates whose keys match; * and ? are wildcards</source>
        <translation>Die Zwischenwerte mit passendem Schlüssel behalten; * und ? sind Platzhalter</translation>
    </message>
    <message>
        <source>Stop after this node, named by its index or by a tensor that it computes, and keep its outputs</source>
        <translation>Nach diesem Knoten (Index oder ein Tensor, den er berechnet) anhalten und seine Ausgaben behalten</translation>
    </message>
    <message>
        <source>Use these values for an intermediate or a constant: KEY:@FILE or KEY:2,f32=1,2</source>
        <translation>Diese Werte für einen Zwischenwert oder eine Konstante verwenden: KEY:@FILE oder KEY:2,f32=1,2</translation>
    </message>
    <message>
        <source>Stop at the first node that gives a NaN or an infinity; exit 2</source>
        <translation>Am ersten Knoten anhalten, der NaN oder Unendlich liefert; Status 2</translation>
    </message>
    <message>
        <source>Refuse a run that needs more. Default: three quarters of the memory</source>
        <translation>Einen Lauf ablehnen, der mehr braucht. Standard: drei Viertel des Speichers</translation>
    </message>
    <message>
        <source>Save the outputs and what is kept, in the format of OUT&apos;s extension</source>
        <translation>Die Ausgaben und alles Behaltene im Format der Endung von OUT speichern</translation>
    </message>
    <message>
        <source>Save real values instead of stored ones</source>
        <translation>Reelle statt gespeicherter Werte speichern</translation>
    </message>
    <message>
        <source>Print the K best classes of each output</source>
        <translation>Die K besten Klassen jeder Ausgabe ausgeben</translation>
    </message>
    <message>
        <source>Check the outputs against a bundle; exit 1 if they differ</source>
        <translation>Die Ausgaben gegen ein Bundle prüfen; Status 1 bei Abweichung</translation>
    </message>
    <message>
        <source>Run a package&apos;s own test case, or the one beside an ONNX model; exit 1 if it fails</source>
        <translation>Den Testfall eines Pakets oder den neben einem ONNX-Modell ausführen; Status 1 bei Fehlschlag</translation>
    </message>
    <message>
        <source>Relative tolerance. Default: 1e-4, and 0 for a test case or with --atol</source>
        <translation>Relative Toleranz. Standard: 1e-4, für einen Testfall oder mit --atol 0</translation>
    </message>
    <message>
        <source>Print the time of each operator</source>
        <translation>Die Zeit jedes Operators ausgeben</translation>
    </message>
    <message>
        <source>Print the median time of N more runs</source>
        <translation>Den Median der Zeit von N weiteren Läufen ausgeben</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>[NAME:]@FILE[:KEY] for a tensor, image, sound or folder of images, or [NAME:]2,2,f32=1,2,3,4. Repeat it for each input.</source>
        <translation>[NAME:]@FILE[:KEY] für Tensor, Bild, Audio oder Bilderordner, oder [NAME:]2,2,f32=1,2,3,4. Für jede Eingabe wiederholen.</translation>
    </message>
    <message>
        <source>A bundle (npz, HDF5, PopEF, an ONNX test_data_set folder) whose tensors bind by name or position</source>
        <translation>Ein Bundle (npz, HDF5, PopEF, ein ONNX-Ordner test_data_set), dessen Tensoren nach Name oder Position gebunden werden</translation>
    </message>
    <message>
        <source>Random values for the inputs that are not given</source>
        <translation>Zufallswerte für die nicht angegebenen Eingaben</translation>
    </message>
    <message>
        <source>Another shape for an input: [NAME:]1,128,128,3</source>
        <translation>Eine andere Form für eine Eingabe: [NAME:]1,128,128,3</translation>
    </message>
    <message>
        <source>The size of a symbolic dimension</source>
        <translation>Die Größe einer symbolischen Dimension</translation>
    </message>
    <message>
        <source>Accept data of another type: its real values are quantised as the input needs</source>
        <translation>Daten eines anderen Typs annehmen: Ihre reellen Werte werden passend zur Eingabe quantisiert</translation>
    </message>
    <message>
        <source>Take the first axis of each tensor from a file as the items of a feed</source>
        <translation>Die erste Achse jedes Tensors aus einer Datei als Samples eines Feeds nehmen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Subtracted after the range is applied</source>
        <translation>Wird nach Anwendung des Bereichs abgezogen</translation>
    </message>
    <message>
        <source>Divided by after that</source>
        <translation>Danach wird dadurch geteilt</translation>
    </message>
    <message>
        <source>Put blue first</source>
        <translation>Blau zuerst</translation>
    </message>
    <message>
        <source>Default: stretch</source>
        <translation>Standard: stretch</translation>
    </message>
    <message>
        <source>Run a model or a package on inputs that you choose</source>
        <translation>Ein Modell oder Paket mit frei gewählten Eingaben ausführen</translation>
    </message>
    <message>
        <source>A model, a package, or FILE:KEY for a model in a blob</source>
        <translation>Ein Modell, ein Paket oder FILE:KEY für ein Modell in einem Blob</translation>
    </message>
    <message>
        <source>Examples:
  netloupe-cli run model.tflite -i @photo.jpg --top 5
  netloupe-cli run model.tflite --inputs in.npz --all -o every_tensor.npz
  netloupe-cli run model.tflite --random 0 --profile</source>
        <translation>Beispiele:
  netloupe-cli run model.tflite -i @photo.jpg --top 5
  netloupe-cli run model.tflite --inputs in.npz --all -o every_tensor.npz
  netloupe-cli run model.tflite --random 0 --profile</translation>
    </message>
    <message>
        <source>%1: The extension names no format that can be written. Use one of .%2.</source>
        <translation>%1: Die Endung nennt kein schreibbares Format. Verwenden Sie eine von .%2.</translation>
    </message>
    <message>
        <source>%1: There is no such folder.</source>
        <translation>%1: Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 has no test case: metadata/tc/input.h5 and expected.h5 in a package, or test_data_set_0 or io.npz beside an ONNX model.</source>
        <translation>%1 hat keinen Testfall: metadata/tc/input.h5 und expected.h5 in einem Paket, oder test_data_set_0 oder io.npz neben einem ONNX-Modell.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; is given twice.</source>
        <translation>Die Eingabe „%1“ ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>%1: ignored, since no input has such a name: %2</source>
        <translation>%1: ignoriert, da keine Eingabe so heißt: %2</translation>
    </message>
    <message>
        <source>There is no tensor &quot;%1&quot;. Write KEY:@FILE or KEY:2,f32=1,2.</source>
        <translation>Es gibt keinen Tensor „%1“. Schreiben Sie KEY:@FILE oder KEY:2,f32=1,2.</translation>
    </message>
    <message>
        <source>No values are given. Write KEY:@FILE or KEY:2,f32=1,2.</source>
        <translation>Es sind keine Werte angegeben. Schreiben Sie KEY:@FILE oder KEY:2,f32=1,2.</translation>
    </message>
    <message>
        <source>--keep %1 matches no intermediate. It must match a whole key; try *%1*.</source>
        <translation>--keep %1 passt zu keinem Zwischenwert. Es muss zu einem ganzen Schlüssel passen; versuchen Sie *%1*.</translation>
    </message>
    <message>
        <source>--until: There is no node &quot;%1&quot;. &quot;info --nodes&quot; lists them.</source>
        <translation>--until: Es gibt keinen Knoten „%1“. „info --nodes“ listet die Knoten auf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number above 0.</source>
        <translation>„%1“ ist keine ganze Zahl über 0.</translation>
    </message>
    <message>
        <source>A tolerance must not be negative.</source>
        <translation>Eine Toleranz darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>%1, for &quot;%2&quot;: %3</source>
        <translation>%1, für „%2“: %3</translation>
    </message>
    <message>
        <source>min %1, mean %2, max %3</source>
        <translation>Min. %1, Mittel %2, Max. %3</translation>
    </message>
    <message>
        <source>; %1 NaN, %2 infinite</source>
        <translation>; %1 NaN, %2 unendlich</translation>
    </message>
    <message>
        <source>real: %1</source>
        <translation>reell: %1</translation>
    </message>
    <message>
        <source>        ms   share  operator                  node</source>
        <translation>        ms  Anteil  Operator                  Knoten</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>insgesamt</translation>
    </message>
    <message>
        <source>%1 items of %2</source>
        <translation>%1 Samples mit je %2</translation>
    </message>
    <message>
        <source>%1, item %2</source>
        <translation>%1, Sample %2</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>FEHLER</translation>
    </message>
    <message numerus="yes">
        <source>median of %n run(s): %1 ms</source>
        <translation>
            <numerusform>Median aus %n Lauf: %1 ms</numerusform>
            <numerusform>Median aus %n Läufen: %1 ms</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a blob, not a tensor. Give --spec to read it as one, or save it with &quot;extract&quot;.</source>
        <translation>Dies ist ein Blob, kein Tensor. Lesen Sie ihn mit --spec als Tensor, oder speichern Sie ihn mit „extract“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is skipped. %2</source>
        <translation>„%1“ wird übersprungen. %2</translation>
    </message>
    <message>
        <source>Its type is %1.</source>
        <translation>Der Typ ist %1.</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>std</source>
        <translation>Std.</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>nan</source>
        <translation>nan</translation>
    </message>
    <message>
        <source>inf</source>
        <translation>inf</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1: There are no tensors.</source>
        <translation>%1: Es gibt keine Tensoren.</translation>
    </message>
    <message>
        <source>There were no tensors to write.</source>
        <translation>Es gab keine Tensoren zu schreiben.</translation>
    </message>
    <message>
        <source>%1: This is not a blob. Write FILE:KEY with a key that &quot;info&quot; lists under Blobs.</source>
        <translation>%1: Dies ist kein Blob. Schreiben Sie FILE:KEY mit einem Schlüssel, den „info“ unter Blobs auflistet.</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1: keine Probleme</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>%1 kann nicht gestartet werden: %2.</translation>
    </message>
    <message>
        <source>ONNX Runtime ended unexpectedly while it inferred the shapes.</source>
        <translation>ONNX Runtime wurde beim Ableiten der Formen unerwartet beendet.</translation>
    </message>
    <message>
        <source>The process that ran the model ended unexpectedly, perhaps for lack of memory.</source>
        <translation>Der Prozess, der das Modell ausführte, wurde unerwartet beendet, vielleicht aus Speichermangel.</translation>
    </message>
    <message>
        <source>%1: The file has changed since it was opened. Reload it.</source>
        <translation>%1: Die Datei wurde seit dem Öffnen geändert. Laden Sie sie neu.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>--size needs a width and a height, such as 1400x900.</source>
        <translation>--size braucht Breite und Höhe, etwa 1400x900.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Open a model, run it, and look inside.</source>
        <translation>Ein Modell öffnen, ausführen und hineinsehen.</translation>
    </message>
    <message>
        <source>Select a node or tensor, as a click would</source>
        <translation>Einen Knoten oder Tensor auswählen, wie per Klick</translation>
    </message>
    <message>
        <source>Run the first model, as the Run button would</source>
        <translation>Das erste Modell ausführen, wie mit der Schaltfläche Ausführen</translation>
    </message>
    <message>
        <source>An input of that model, as for netloupe-cli run</source>
        <translation>Eine Eingabe dieses Modells, wie bei netloupe-cli run</translation>
    </message>
    <message>
        <source>The size of the window</source>
        <translation>Die Größe des Fensters</translation>
    </message>
    <message>
        <source>Save a picture of the window when all is drawn, and exit</source>
        <translation>Ein Bild des Fensters speichern, sobald alles gezeichnet ist, und beenden</translation>
    </message>
    <message>
        <source>Search by name, operator, type or shape (Ctrl+F)</source>
        <translation>Nach Name, Operator, Typ oder Form suchen (Strg+F)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Geöffnete Dateien</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Save values</source>
        <translation>Werte speichern</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Export bytes</source>
        <translation>Bytes exportieren</translation>
    </message>
    <message>
        <source>Choose a tensor or feed</source>
        <translation>Tensor oder Feed wählen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1, isolated</source>
        <translation>%1, isoliert</translation>
    </message>
    <message>
        <source>mismatch</source>
        <translation>passt nicht</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>The signature to run</source>
        <translation>Die auszuführende Signatur</translation>
    </message>
    <message>
        <source>The first and the last item</source>
        <translation>Das erste und das letzte Sample</translation>
    </message>
    <message>
        <source>All, or a range such as 0..99</source>
        <translation>Alle oder z. B. 0..99</translation>
    </message>
    <message>
        <source>Reset the state for each item</source>
        <translation>Zustand je Sample zurücksetzen</translation>
    </message>
    <message>
        <source>A file with each item&apos;s true class</source>
        <translation>Eine Datei mit der wahren Klasse jedes Samples</translation>
    </message>
    <message>
        <source>For accuracy; a folder for each class needs none</source>
        <translation>Für die Genauigkeit; unnötig bei Klassenordnern</translation>
    </message>
    <message>
        <source>A file with the names of the classes</source>
        <translation>Eine Datei mit den Namen der Klassen</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>Aus dem Modell</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>Die Referenz</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>The absolute tolerance</source>
        <translation>Die absolute Toleranz</translation>
    </message>
    <message>
        <source>The relative tolerance</source>
        <translation>Die relative Toleranz</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>Absolut</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativ</translation>
    </message>
    <message>
        <source>A, the reference</source>
        <translation>A, die Referenz</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Inputs for both</source>
        <translation>Eingaben für beide</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>True classes</source>
        <translation>Wahre Klassen</translation>
    </message>
    <message>
        <source>Choose the true classes</source>
        <translation>Wahre Klassen wählen</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>Klassennamen</translation>
    </message>
    <message>
        <source>Choose a label file</source>
        <translation>Label-Datei wählen</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Swap A and B</source>
        <translation>A und B tauschen</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Pair by hand</source>
        <translation>Manuell zuordnen</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Zuordnen</translation>
    </message>
    <message>
        <source>There is no tensor &quot;%1&quot;.</source>
        <translation>Es gibt keinen Tensor „%1“.</translation>
    </message>
    <message>
        <source>Forget all pairs made by hand</source>
        <translation>Alle manuellen Paare verwerfen</translation>
    </message>
    <message>
        <source>Go to the &amp;first divergence</source>
        <translation>Zur &amp;ersten Abweichung</translation>
    </message>
    <message>
        <source>Go to the &amp;worst layer</source>
        <translation>Zur &amp;schlechtesten Schicht</translation>
    </message>
    <message>
        <source>Pair by hand…</source>
        <translation>Manuell zuordnen…</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>Erneut vergleichen</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>Accumulated error</source>
        <translation>Kumulierter Fehler</translation>
    </message>
    <message>
        <source>Isolated error</source>
        <translation>Isolierter Fehler</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Model changes</source>
        <translation>Modelländerungen</translation>
    </message>
    <message>
        <source>The metric of the colours and the plot</source>
        <translation>Die Metrik der Farben und des Diagramms</translation>
    </message>
    <message>
        <source>Save the comparison as CSV</source>
        <translation>Den Vergleich als CSV speichern</translation>
    </message>
    <message>
        <source>Each model runs by itself, so errors add up</source>
        <translation>Jedes Modell läuft für sich, sodass sich Fehler aufsummieren</translation>
    </message>
    <message>
        <source>Each operator of B, a TFLite or circle model, is fed A&apos;s values</source>
        <translation>Jeder Operator von B, einem TFLite- oder circle-Modell, erhält die Werte von A</translation>
    </message>
    <message>
        <source>Choose the files and inputs to compare</source>
        <translation>Dateien und Eingaben für den Vergleich wählen</translation>
    </message>
    <message>
        <source>Choose what to compare…</source>
        <translation>Vergleich einrichten…</translation>
    </message>
    <message>
        <source>First divergence</source>
        <translation>Erste Abweichung</translation>
    </message>
    <message>
        <source>Worst layer</source>
        <translation>Schlechteste Schicht</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>&amp;Vergleichen…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Comparing %1 with %2…</source>
        <translation>%1 wird mit %2 verglichen…</translation>
    </message>
    <message>
        <source>A file has changed since it was compared.</source>
        <translation>Eine Datei wurde seit dem Vergleich geändert.</translation>
    </message>
    <message>
        <source>Find the layer where a quantised, converted or edited model departs from its original, or compare a run with a device&apos;s dump.</source>
        <translation>Finden Sie die Schicht, in der ein quantisiertes, konvertiertes oder bearbeitetes Modell vom Original abweicht, oder vergleichen Sie einen Lauf mit dem Dump eines Geräts.</translation>
    </message>
    <message>
        <source>The first tensor that differs by more than the tolerance, or than rounding explains (F8)</source>
        <translation>Der erste Tensor, der stärker abweicht, als die Toleranz erlaubt oder Rundung erklärt (F8)</translation>
    </message>
    <message>
        <source>No tensor differs by more than the tolerance, or than rounding explains</source>
        <translation>Kein Tensor weicht stärker ab, als die Toleranz erlaubt oder Rundung erklärt</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>changes: %1</source>
        <translation>Änderungen: %1</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 Samples</translation>
    </message>
    <message>
        <source>accuracy %1 against %2</source>
        <translation>Genauigkeit %1 gegen %2</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>identisch</translation>
    </message>
    <message>
        <source>Save the comparison</source>
        <translation>Vergleich speichern</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>The inputs of %1 have changed. Choose them again.</source>
        <translation>Die Eingaben von %1 haben sich geändert. Wählen Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 before the edits</source>
        <translation>%1 vor den Änderungen</translation>
    </message>
    <message>
        <source>the last run of %1</source>
        <translation>letzter Lauf von %1</translation>
    </message>
    <message>
        <source>%1 has not been run since it changed.</source>
        <translation>%1 wurde seit der Änderung nicht ausgeführt.</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>Der Vergleich wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Compared tensors</source>
        <translation>Verglichene Tensoren</translation>
    </message>
    <message>
        <source>Worst items</source>
        <translation>Schlechteste Samples</translation>
    </message>
    <message>
        <source>Unpaired tensors</source>
        <translation>Tensoren ohne Gegenstück</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The position in A&apos;s order, as in the plot</source>
        <translation>Die Position in der Reihenfolge von A, wie im Diagramm</translation>
    </message>
    <message>
        <source>Its key in A</source>
        <translation>Der Schlüssel in A</translation>
    </message>
    <message>
        <source>Partner in B</source>
        <translation>Gegenstück in B</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>manuell</translation>
    </message>
    <message>
        <source>by name</source>
        <translation>nach Name</translation>
    </message>
    <message>
        <source>by structure</source>
        <translation>nach Struktur</translation>
    </message>
    <message>
        <source>by position</source>
        <translation>nach Position</translation>
    </message>
    <message>
        <source>The lowest of the item&apos;s outputs</source>
        <translation>Der niedrigste Wert unter den Ausgaben des Samples</translation>
    </message>
    <message>
        <source>Unpaired (%1)</source>
        <translation>Ohne Paar (%1)</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Type and shape</source>
        <translation>Typ und Form</translation>
    </message>
    <message>
        <source>B − A</source>
        <translation>B − A</translation>
    </message>
    <message>
        <source>How many elements have each value</source>
        <translation>Wie viele Elemente jeden Wert haben</translation>
    </message>
    <message>
        <source>B over A, element by element</source>
        <translation>B über A, Element für Element</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Histograms and scatter</source>
        <translation>Histogramme und Streuung</translation>
    </message>
    <message>
        <source>%1  A %2  B %3  B − A %4</source>
        <translation>%1  A %2  B %3  B − A %4</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>%1: Der Name eines Bildes muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>%1: the graph is too large for a PNG whose text can be read. Save it as SVG or PDF, or fold its scopes.</source>
        <translation>%1: Der Graph ist zu groß für ein PNG mit lesbarem Text. Speichern Sie ihn als SVG oder PDF, oder klappen Sie seine Scopes ein.</translation>
    </message>
    <message>
        <source>  (one of %1 alike)</source>
        <translation>  (einer von %1 gleichen)</translation>
    </message>
    <message>
        <source>Append items</source>
        <translation>Samples anhängen</translation>
    </message>
    <message>
        <source>Remove items</source>
        <translation>Samples entfernen</translation>
    </message>
    <message>
        <source>First item</source>
        <translation>Erstes Sample</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Move an item</source>
        <translation>Sample verschieben</translation>
    </message>
    <message>
        <source>New position</source>
        <translation>Neue Position</translation>
    </message>
    <message>
        <source>Add a tensor</source>
        <translation>Tensor hinzufügen</translation>
    </message>
    <message>
        <source>2,3,f32 for zeros, or 3,i32=1,2,3</source>
        <translation>2,3,f32 für Nullen oder 3,i32=1,2,3</translation>
    </message>
    <message>
        <source>Merge a file into this</source>
        <translation>Datei hierin zusammenführen</translation>
    </message>
    <message>
        <source>Import a file as a blob</source>
        <translation>Datei als Blob importieren</translation>
    </message>
    <message>
        <source>Add or change an anchor</source>
        <translation>Anker hinzufügen oder ändern</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Shape and type</source>
        <translation>Form und Typ</translation>
    </message>
    <message>
        <source>Set an attribute</source>
        <translation>Attribut setzen</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Store compressed</source>
        <translation>Komprimiert speichern</translation>
    </message>
    <message>
        <source>Store uncompressed</source>
        <translation>Unkomprimiert speichern</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>NumPy archive</source>
        <translation>NumPy-Archiv</translation>
    </message>
    <message>
        <source>HDF5 file</source>
        <translation>HDF5-Datei</translation>
    </message>
    <message>
        <source>Package of models</source>
        <translation>Paket aus Modellen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>Wie beim Öffnen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Replace from another tensor</source>
        <translation>Aus anderem Tensor ersetzen</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Umformen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Convert the type</source>
        <translation>Typ konvertieren</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Copy, to paste into another file</source>
        <translation>Kopieren, zum Einfügen in eine andere Datei</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Set the quantisation</source>
        <translation>Quantisierung setzen</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Skalierungen</translation>
    </message>
    <message>
        <source>One, or one for each channel</source>
        <translation>Ein Wert oder einer je Kanal</translation>
    </message>
    <message>
        <source>Zero points</source>
        <translation>Nullpunkte</translation>
    </message>
    <message>
        <source>Change the input&apos;s shape</source>
        <translation>Form der Eingabe ändern</translation>
    </message>
    <message>
        <source>Remove from the outputs</source>
        <translation>Aus den Ausgaben entfernen</translation>
    </message>
    <message>
        <source>Make it an output</source>
        <translation>Zur Ausgabe machen</translation>
    </message>
    <message>
        <source>Insert a node here</source>
        <translation>Hier einen Knoten einfügen</translation>
    </message>
    <message>
        <source>Further inputs</source>
        <translation>Weitere Eingaben</translation>
    </message>
    <message>
        <source>One on each line: a tensor&apos;s name, or a constant such as f32=0.5</source>
        <translation>Eine je Zeile: ein Tensorname oder eine Konstante wie f32=0.5</translation>
    </message>
    <message>
        <source>Cut away all before this</source>
        <translation>Alles davor abschneiden</translation>
    </message>
    <message>
        <source>Cut away all after this</source>
        <translation>Alles danach abschneiden</translation>
    </message>
    <message>
        <source>Extract a part</source>
        <translation>Teil extrahieren</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>Split into a package</source>
        <translation>In ein Paket aufteilen</translation>
    </message>
    <message>
        <source>Cut at</source>
        <translation>Schnitt bei</translation>
    </message>
    <message>
        <source>One tensor on each line</source>
        <translation>Ein Tensor je Zeile</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>Überbrücken</translation>
    </message>
    <message>
        <source>Rewire an input</source>
        <translation>Eingabe neu verbinden</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>A tensor&apos;s name</source>
        <translation>Name eines Tensors</translation>
    </message>
    <message>
        <source>Set an option</source>
        <translation>Option setzen</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Remove from the package&apos;s inputs</source>
        <translation>Aus den Paketeingaben entfernen</translation>
    </message>
    <message>
        <source>Make it a package input</source>
        <translation>Zur Paketeingabe machen</translation>
    </message>
    <message>
        <source>Remove from the package&apos;s outputs</source>
        <translation>Aus den Paketausgaben entfernen</translation>
    </message>
    <message>
        <source>Make it a package output</source>
        <translation>Zur Paketausgabe machen</translation>
    </message>
    <message>
        <source>Disconnect from model %1, port %2</source>
        <translation>Von Modell %1, Port %2 trennen</translation>
    </message>
    <message>
        <source>Prune what is unused</source>
        <translation>Unbenutztes entfernen</translation>
    </message>
    <message>
        <source>Move the weights to external data</source>
        <translation>Gewichte in externe Daten auslagern</translation>
    </message>
    <message>
        <source>Move the weights into the model</source>
        <translation>Gewichte ins Modell verschieben</translation>
    </message>
    <message>
        <source>Set the description</source>
        <translation>Beschreibung setzen</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Set metadata to a text</source>
        <translation>Metadaten auf einen Text setzen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>Modell hinzufügen</translation>
    </message>
    <message>
        <source>Replace by another model</source>
        <translation>Durch anderes Modell ersetzen</translation>
    </message>
    <message>
        <source>Store the last run as the test case</source>
        <translation>Letzten Lauf als Testfall speichern</translation>
    </message>
    <message>
        <source>TFLite model (*.tflite)</source>
        <translation>TFLite-Modell (*.tflite)</translation>
    </message>
    <message>
        <source>circle model (*.circle)</source>
        <translation>circle-Modell (*.circle)</translation>
    </message>
    <message>
        <source>Package as a folder (*)</source>
        <translation>Paket als Ordner (*)</translation>
    </message>
    <message>
        <source>Package as a zip (*.zip)</source>
        <translation>Paket als Zip (*.zip)</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Your edits are still here.</source>
        <translation>%1 Ihre Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>Saving would lose:</source>
        <translation>Beim Speichern ginge verloren:</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>%1 has edits that are not saved.</source>
        <translation>%1 hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>Pfad kopieren</translation>
    </message>
    <message>
        <source>Copy name</source>
        <translation>Namen kopieren</translation>
    </message>
    <message>
        <source>Open as a file</source>
        <translation>Als Datei öffnen</translation>
    </message>
    <message>
        <source>Export bytes…</source>
        <translation>Bytes exportieren…</translation>
    </message>
    <message>
        <source>Save values…</source>
        <translation>Werte speichern…</translation>
    </message>
    <message>
        <source>Keep when running many items</source>
        <translation>Bei Läufen über viele Samples behalten</translation>
    </message>
    <message>
        <source>Run up to here</source>
        <translation>Bis hierher ausführen</translation>
    </message>
    <message>
        <source>Override in runs…</source>
        <translation>In Läufen überschreiben…</translation>
    </message>
    <message>
        <source>Save all tensors…</source>
        <translation>Alle Tensoren speichern…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>From an outer graph. Double-click to go there.</source>
        <translation>Aus einem äußeren Graphen. Ein Doppelklick führt dorthin.</translation>
    </message>
    <message>
        <source>Click to step inside</source>
        <translation>Klicken, um hineinzugehen</translation>
    </message>
    <message>
        <source>&amp;Export the graph…</source>
        <translation>Graph e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Open models</source>
        <translation>Geöffnete Modelle</translation>
    </message>
    <message>
        <source>Close (Ctrl+W)</source>
        <translation>Schließen (Strg+W)</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>Graph wird angeordnet…</translation>
    </message>
    <message>
        <source>Step out (Backspace)</source>
        <translation>Eine Ebene höher (Rücktaste)</translation>
    </message>
    <message>
        <source>package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>Zurück (Alt+Links)</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>Vorwärts (Alt+Rechts)</translation>
    </message>
    <message>
        <source>What the graph shows</source>
        <translation>Was der Graph zeigt</translation>
    </message>
    <message>
        <source>Zoom out (Ctrl+-)</source>
        <translation>Verkleinern (Strg+-)</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl++)</source>
        <translation>Vergrößern (Strg++)</translation>
    </message>
    <message>
        <source>Fit the whole graph (Space)</source>
        <translation>Ganzen Graphen einpassen (Leertaste)</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>%1 einklappen</translation>
    </message>
    <message>
        <source>Unfold %1</source>
        <translation>%1 ausklappen</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>Graph exportieren</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Step out of subgraph</source>
        <translation>Subgraph verlassen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Fit the whole graph</source>
        <translation>Ganzen Graphen einpassen</translation>
    </message>
    <message>
        <source>Fold all scopes</source>
        <translation>Alle Scopes einklappen</translation>
    </message>
    <message>
        <source>Unfold all scopes</source>
        <translation>Alle Scopes ausklappen</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graph</translation>
    </message>
    <message>
        <source>Show weights</source>
        <translation>Gewichte anzeigen</translation>
    </message>
    <message>
        <source>Show attributes</source>
        <translation>Attribute anzeigen</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Namen anzeigen</translation>
    </message>
    <message>
        <source>Hide nodes that only compute weights</source>
        <translation>Knoten ausblenden, die nur Gewichte berechnen</translation>
    </message>
    <message>
        <source>Fold quantisation</source>
        <translation>Quantisierung einklappen</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>Von links nach rechts</translation>
    </message>
    <message>
        <source>Highlight ancestors and descendants</source>
        <translation>Vorgänger und Nachfolger hervorheben</translation>
    </message>
    <message>
        <source>Show the minimap</source>
        <translation>Minikarte anzeigen</translation>
    </message>
    <message>
        <source>Mouse wheel zooms</source>
        <translation>Mausrad zoomt</translation>
    </message>
    <message>
        <source>Colour by operator family again</source>
        <translation>Wieder nach Operatorfamilie färben</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>This graph is empty.</source>
        <translation>Dieser Graph ist leer.</translation>
    </message>
    <message>
        <source>%1 nodes in %2</source>
        <translation>%1 Knoten in %2</translation>
    </message>
    <message>
        <source>One of %1 blocks with the same operators</source>
        <translation>Einer von %1 Blöcken mit denselben Operatoren</translation>
    </message>
    <message>
        <source>Click to fold</source>
        <translation>Klicken zum Einklappen</translation>
    </message>
    <message>
        <source>Double-click to unfold</source>
        <translation>Doppelklicken zum Ausklappen</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>What a row stands for</source>
        <translation>Wofür eine Zeile steht</translation>
    </message>
    <message>
        <source>Each node</source>
        <translation>Je Knoten</translation>
    </message>
    <message>
        <source>Each operator</source>
        <translation>Je Operator</translation>
    </message>
    <message>
        <source>Colour the graph by a column</source>
        <translation>Den Graphen nach einer Spalte färben</translation>
    </message>
    <message>
        <source>Colour the graph by…</source>
        <translation>Graph färben nach…</translation>
    </message>
    <message>
        <source>Colour by %1</source>
        <translation>Färben nach: %1</translation>
    </message>
    <message>
        <source>Save the table as CSV</source>
        <translation>Die Tabelle als CSV speichern</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>Colour the graph by this column</source>
        <translation>Graph nach dieser Spalte färben</translation>
    </message>
    <message>
        <source>Activation memory</source>
        <translation>Aktivierungsspeicher</translation>
    </message>
    <message>
        <source>%1 at %2 #%3</source>
        <translation>%1 bei %2 #%3</translation>
    </message>
    <message>
        <source>Peak memory %1 at %2 #%3</source>
        <translation>Speicherspitze %1 bei %2 #%3</translation>
    </message>
    <message>
        <source>Select a model to see what its operators cost.</source>
        <translation>Wählen Sie ein Modell, um die Kosten seiner Operatoren zu sehen.</translation>
    </message>
    <message>
        <source>%1 parameters in %2</source>
        <translation>%1 Parameter in %2</translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 MACs</translation>
    </message>
    <message>
        <source>run it for times</source>
        <translation>Zeiten nach einem Lauf</translation>
    </message>
    <message>
        <source>sizes unknown: %1</source>
        <translation>Größen unbekannt: %1</translation>
    </message>
    <message>
        <source>order of execution</source>
        <translation>Ausführungsreihenfolge</translation>
    </message>
    <message>
        <source>activations, MiB</source>
        <translation>Aktivierungen, MiB</translation>
    </message>
    <message>
        <source>activations, KiB</source>
        <translation>Aktivierungen, KiB</translation>
    </message>
    <message>
        <source>Run the model to see the times.</source>
        <translation>Führen Sie das Modell aus, um die Zeiten zu sehen.</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Copy the problems</source>
        <translation>Probleme kopieren</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Copy the value</source>
        <translation>Wert kopieren</translation>
    </message>
    <message>
        <source>Double-click to change it</source>
        <translation>Doppelklicken zum Ändern</translation>
    </message>
    <message>
        <source>BGR</source>
        <translation>BGR</translation>
    </message>
    <message>
        <source>How the image is brought to the input&apos;s size</source>
        <translation>Wie das Bild auf die Größe der Eingabe gebracht wird</translation>
    </message>
    <message>
        <source>Stretch to fit</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Crop the centre</source>
        <translation>Mittig zuschneiden</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>Letterbox</translation>
    </message>
    <message>
        <source>The range that pixel values are brought to</source>
        <translation>Der Bereich, in den die Pixelwerte gebracht werden</translation>
    </message>
    <message>
        <source>Automatic range</source>
        <translation>Autom. Bereich</translation>
    </message>
    <message>
        <source>Range 0 to 1</source>
        <translation>Bereich 0 bis 1</translation>
    </message>
    <message>
        <source>Range -1 to 1</source>
        <translation>Bereich -1 bis 1</translation>
    </message>
    <message>
        <source>Range 0 to 255</source>
        <translation>Bereich 0 bis 255</translation>
    </message>
    <message>
        <source>Raw bytes</source>
        <translation>Rohbytes</translation>
    </message>
    <message>
        <source>The mean to subtract: one number, or R,G,B</source>
        <translation>Der abzuziehende Mittelwert: eine Zahl oder R,G,B</translation>
    </message>
    <message>
        <source>Mean R,G,B</source>
        <translation>Mittel R,G,B</translation>
    </message>
    <message>
        <source>The standard deviation to divide by: one number, or R,G,B</source>
        <translation>Die Standardabweichung, durch die geteilt wird: eine Zahl oder R,G,B</translation>
    </message>
    <message>
        <source>Std R,G,B</source>
        <translation>Std. R,G,B</translation>
    </message>
    <message>
        <source>What the model will get</source>
        <translation>Was das Modell erhält</translation>
    </message>
    <message>
        <source>Choose an image…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Konvertieren</translation>
    </message>
    <message>
        <source>First axis is a feed</source>
        <translation>Erste Achse ist Feed</translation>
    </message>
    <message>
        <source>The seed of the random values</source>
        <translation>Der Seed der Zufallswerte</translation>
    </message>
    <message>
        <source>seed 0</source>
        <translation>Seed 0</translation>
    </message>
    <message>
        <source>One value for all, a list of values, a spec such as 2,f32=1,2, or @file:key and Enter</source>
        <translation>Ein Wert für alle, eine Werteliste, eine Angabe wie 2,f32=1,2 oder @Datei:Schlüssel und Eingabetaste</translation>
    </message>
    <message>
        <source>0.5, or 1, 2, 3, …</source>
        <translation>0.5 oder 1, 2, 3, …</translation>
    </message>
    <message>
        <source>Another shape for this input, such as 1,128,128,3 or 1,S</source>
        <translation>Eine andere Form für diese Eingabe, etwa 1,128,128,3 oder 1,S</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <translation>Form: %1</translation>
    </message>
    <message>
        <source>Take these as real values, and convert or quantise them as the input needs</source>
        <translation>Als reelle Werte nehmen und passend zur Eingabe konvertieren oder quantisieren</translation>
    </message>
    <message>
        <source>Source of %1</source>
        <translation>Quelle von %1</translation>
    </message>
    <message>
        <source>Binding inputs</source>
        <translation>Eingaben werden gebunden</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>Bild…</translation>
    </message>
    <message>
        <source>Folder of images…</source>
        <translation>Bilderordner…</translation>
    </message>
    <message>
        <source>Choose a folder of images</source>
        <translation>Bilderordner wählen</translation>
    </message>
    <message>
        <source>Tensor or feed from an open file…</source>
        <translation>Tensor oder Feed aus geöffneter Datei…</translation>
    </message>
    <message>
        <source>Choose the input&apos;s data</source>
        <translation>Daten der Eingabe wählen</translation>
    </message>
    <message>
        <source>Typed values</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>Random values</source>
        <translation>Zufallswerte</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2.</source>
        <translation>„%1“ erwartet %2.</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Überschrieben</translation>
    </message>
    <message>
        <source>Remove this override</source>
        <translation>Diese Überschreibung entfernen</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Choose where this input&apos;s values come from, or drop a file here</source>
        <translation>Wählen Sie die Quelle dieser Eingabe, oder legen Sie hier eine Datei ab</translation>
    </message>
    <message>
        <source>Real values</source>
        <translation>Reelle Werte</translation>
    </message>
    <message>
        <source>Type %1 values, or one for all.</source>
        <translation>Geben Sie %1 Werte ein oder einen für alle.</translation>
    </message>
    <message>
        <source>Press Enter to open the file.</source>
        <translation>Die Eingabetaste öffnet die Datei.</translation>
    </message>
    <message>
        <source>index %1</source>
        <translation>Index %1</translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation>%1 bis %2, Mittel %3</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>Sample %1</translation>
    </message>
    <message>
        <source>The other outputs are in the explorer.</source>
        <translation>Die übrigen Ausgaben stehen im Explorer.</translation>
    </message>
    <message>
        <source>As expected: %1</source>
        <translation>Wie erwartet: %1</translation>
    </message>
    <message>
        <source>Not as expected: %1</source>
        <translation>Nicht wie erwartet: %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>The sizes of symbolic dimensions</source>
        <translation>Die Größen symbolischer Dimensionen</translation>
    </message>
    <message>
        <source>Symbols: S=8, N=1</source>
        <translation>Symbole: S=8, N=1</translation>
    </message>
    <message>
        <source>Which items to run</source>
        <translation>Welche Samples ausgeführt werden</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>Alle Samples</translation>
    </message>
    <message>
        <source>The current item</source>
        <translation>Aktuelles Sample</translation>
    </message>
    <message>
        <source>A range of items</source>
        <translation>Sample-Bereich</translation>
    </message>
    <message>
        <source>Run the model (Ctrl+R)</source>
        <translation>Das Modell ausführen (Strg+R)</translation>
    </message>
    <message>
        <source>Bundles, checks, limits and saving</source>
        <translation>Bundles, Prüfungen, Limits und Speichern</translation>
    </message>
    <message>
        <source>Signature %1</source>
        <translation>Signatur %1</translation>
    </message>
    <message>
        <source>Netloupe cannot run %1. A run computes all that does not depend on that.</source>
        <translation>Netloupe kann %1 nicht ausführen. Ein Lauf berechnet alles, was nicht davon abhängt.</translation>
    </message>
    <message>
        <source>Run the package&apos;s test case</source>
        <translation>Testfall des Pakets ausführen</translation>
    </message>
    <message>
        <source>Run the test case in %1</source>
        <translation>Testfall in %1 ausführen</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Labels…</source>
        <translation>Labels…</translation>
    </message>
    <message>
        <source>Only the outputs are kept. Right-click an edge to keep it too.</source>
        <translation>Nur die Ausgaben werden behalten. Per Rechtsklick auf eine Kante bleibt auch sie erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>The outputs and %n marked value(s) are kept.</source>
        <translation>
            <numerusform>Die Ausgaben und %n markierter Wert werden behalten.</numerusform>
            <numerusform>Die Ausgaben und %n markierte Werte werden behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Symbols: %1=1</source>
        <translation>Symbole: %1=1</translation>
    </message>
    <message>
        <source>Take all inputs from a file…</source>
        <translation>Alle Eingaben aus einer Datei nehmen…</translation>
    </message>
    <message>
        <source>Take all inputs from %1</source>
        <translation>Alle Eingaben aus %1 nehmen</translation>
    </message>
    <message>
        <source>Check the outputs against a file…</source>
        <translation>Ausgaben gegen eine Datei prüfen…</translation>
    </message>
    <message>
        <source>Check the outputs against %1</source>
        <translation>Ausgaben gegen %1 prüfen</translation>
    </message>
    <message>
        <source>Stop checking against %1</source>
        <translation>Nicht mehr gegen %1 prüfen</translation>
    </message>
    <message>
        <source>Save the whole run…</source>
        <translation>Ganzen Lauf speichern…</translation>
    </message>
    <message>
        <source>Save the outputs…</source>
        <translation>Ausgaben speichern…</translation>
    </message>
    <message>
        <source>%1 has no tensor named like an input, such as &quot;%2&quot;.</source>
        <translation>%1 hat keinen Tensor, der wie eine Eingabe heißt, etwa „%2“.</translation>
    </message>
    <message>
        <source>Opening the test case</source>
        <translation>Testfall wird geöffnet</translation>
    </message>
    <message>
        <source>%1 has nothing for input %2.</source>
        <translation>%1 hat nichts für Eingabe %2.</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>Vorzeitig beendet</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 items in %2</source>
        <translation>%1 Samples in %2</translation>
    </message>
    <message>
        <source>Done in %1</source>
        <translation>Fertig in %1</translation>
    </message>
    <message>
        <source>Open a model or a package to run it.</source>
        <translation>Öffnen Sie ein Modell oder Paket, um es auszuführen.</translation>
    </message>
    <message>
        <source>Stop at the first NaN or infinity</source>
        <translation>Beim ersten NaN oder Unendlich anhalten</translation>
    </message>
    <message>
        <source>Threads…</source>
        <translation>Threads…</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Threads to run on, or 0 for one on each core:</source>
        <translation>Anzahl der Threads, oder 0 für einen je Kern:</translation>
    </message>
    <message>
        <source>Memory limit…</source>
        <translation>Speicherlimit…</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>Speicherlimit</translation>
    </message>
    <message>
        <source>MiB that a run may take, or 0 for three quarters of the memory:</source>
        <translation>MiB, die ein Lauf belegen darf, oder 0 für drei Viertel des Speichers:</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>0 bis %1</translation>
    </message>
    <message>
        <source>The axis that runs down</source>
        <translation>Die senkrechte Achse</translation>
    </message>
    <message>
        <source>The axis that runs across</source>
        <translation>Die waagerechte Achse</translation>
    </message>
    <message>
        <source>↓ axis %1</source>
        <translation>↓ Achse %1</translation>
    </message>
    <message>
        <source>→ axis %1</source>
        <translation>→ Achse %1</translation>
    </message>
    <message>
        <source>axis %1</source>
        <translation>Achse %1</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Copy the lines in view</source>
        <translation>Sichtbare Zeilen kopieren</translation>
    </message>
    <message>
        <source>Logarithmic colours</source>
        <translation>Logarithmische Farben</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>Farbskala</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>Sequenziell</translation>
    </message>
    <message>
        <source>Diverging</source>
        <translation>Divergent</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>The value of the lowest colour; leave it empty to follow the data</source>
        <translation>Der Wert der niedrigsten Farbe; leer lassen, um den Daten zu folgen</translation>
    </message>
    <message>
        <source>The value of the highest colour; leave it empty to follow the data</source>
        <translation>Der Wert der höchsten Farbe; leer lassen, um den Daten zu folgen</translation>
    </message>
    <message>
        <source>near %1: up to %2</source>
        <translation>nahe %1: bis zu %2</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>A logarithmic scale, which leaves out what is not above zero</source>
        <translation>Eine logarithmische Skala, die alles weglässt, was nicht über null liegt</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>axis %1 (the first %2 of %3 rows)</source>
        <translation>Achse %1 (die ersten %2 von %3 Zeilen)</translation>
    </message>
    <message>
        <source>real</source>
        <translation>reell</translation>
    </message>
    <message>
        <source>imaginary</source>
        <translation>imaginär</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>Was gezeichnet wird</translation>
    </message>
    <message>
        <source>All values</source>
        <translation>Alle Werte</translation>
    </message>
    <message>
        <source>A line for each row</source>
        <translation>Eine Linie je Zeile</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>value (dashed: the quantisation range of the widest channel)</source>
        <translation>Wert (gestrichelt: Quantisierungsbereich des breitesten Kanals)</translation>
    </message>
    <message>
        <source>value (dashed: the quantisation range)</source>
        <translation>Wert (gestrichelt: Quantisierungsbereich)</translation>
    </message>
    <message>
        <source>Logarithmic counts</source>
        <translation>Logarithmische Häufigkeiten</translation>
    </message>
    <message>
        <source>Per channel</source>
        <translation>Je Kanal</translation>
    </message>
    <message>
        <source>along axis %1</source>
        <translation>entlang Achse %1</translation>
    </message>
    <message>
        <source>block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>axis %1 (min, mean and max)</source>
        <translation>Achse %1 (Min., Mittel und Max.)</translation>
    </message>
    <message>
        <source>axis %1 (min, mean and max; dashed: the quantisation range)</source>
        <translation>Achse %1 (Min., Mittel und Max.; gestrichelt: Quantisierungsbereich)</translation>
    </message>
    <message>
        <source>%1: scale %2</source>
        <translation>%1: Skalierung %2</translation>
    </message>
    <message>
        <source>%1: min %2, mean %3, max %4</source>
        <translation>%1: Min. %2, Mittel %3, Max. %4</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>The axis of the channels</source>
        <translation>Die Achse der Kanäle</translation>
    </message>
    <message>
        <source>Save to a file (Ctrl+Shift+E)</source>
        <translation>In eine Datei speichern (Strg+Umschalt+E)</translation>
    </message>
    <message>
        <source>Pin in a tab (Ctrl+T)</source>
        <translation>In einem Tab anheften (Strg+T)</translation>
    </message>
    <message>
        <source>Show the bytes as</source>
        <translation>Bytes anzeigen als</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Pinned tensors</source>
        <translation>Angeheftete Tensoren</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>This file is empty. Add to it from the Edit menu, or drag something onto it in the explorer.</source>
        <translation>Diese Datei ist leer. Fügen Sie über das Menü Bearbeiten etwas hinzu, oder ziehen Sie im Explorer etwas darauf.</translation>
    </message>
    <message>
        <source>Select a tensor to see its values.</source>
        <translation>Wählen Sie einen Tensor, um seine Werte zu sehen.</translation>
    </message>
    <message>
        <source>No open file has a tensor or feed of this name.</source>
        <translation>Keine geöffnete Datei hat einen Tensor oder Feed dieses Namens.</translation>
    </message>
    <message>
        <source>A program runs only on the device that it was compiled for.</source>
        <translation>Ein Programm läuft nur auf dem Gerät, für das es kompiliert wurde.</translation>
    </message>
    <message>
        <source>A run does not record the values inside this subgraph. Its results are the outputs of the node that calls it.</source>
        <translation>Ein Lauf zeichnet die Werte in diesem Subgraphen nicht auf. Seine Ergebnisse sind die Ausgaben des aufrufenden Knotens.</translation>
    </message>
    <message>
        <source>Run the model to see the values on this edge.</source>
        <translation>Führen Sie das Modell aus, um die Werte auf dieser Kante zu sehen.</translation>
    </message>
    <message>
        <source>The last run stopped before this value. %1</source>
        <translation>Der letzte Lauf endete vor diesem Wert. %1</translation>
    </message>
    <message>
        <source>A run over many items keeps only the outputs and the values that you mark.</source>
        <translation>Ein Lauf über viele Samples behält nur die Ausgaben und die von Ihnen markierten Werte.</translation>
    </message>
    <message>
        <source>Mark it and run again</source>
        <translation>Markieren und erneut ausführen</translation>
    </message>
    <message>
        <source>The last run did not compute this value.</source>
        <translation>Der letzte Lauf hat diesen Wert nicht berechnet.</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>y %1, x %2 = %3</source>
        <translation>y %1, x %2 = %3</translation>
    </message>
    <message>
        <source>Across items</source>
        <translation>Über Samples</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an index. Type numbers such as 0,3.</source>
        <translation>„%1“ ist kein Index. Geben Sie Zahlen wie 0,3 ein.</translation>
    </message>
    <message>
        <source>An item of shape %1 has no element %2.</source>
        <translation>Ein Sample der Form %1 hat kein Element %2.</translation>
    </message>
    <message>
        <source>item</source>
        <translation>Sample</translation>
    </message>
    <message>
        <source>item %1: %2</source>
        <translation>Sample %1: %2</translation>
    </message>
    <message>
        <source>item %1: min %2, mean %3, max %4</source>
        <translation>Sample %1: Min. %2, Mittel %3, Max. %4</translation>
    </message>
    <message>
        <source>Keep this feed in the plot when another is selected</source>
        <translation>Diesen Feed im Diagramm behalten, wenn ein anderer gewählt wird</translation>
    </message>
    <message>
        <source>Min, mean and max</source>
        <translation>Min., Mittel, Max.</translation>
    </message>
    <message>
        <source>One element</source>
        <translation>Ein Element</translation>
    </message>
    <message>
        <source>The element&apos;s index, such as 0,3</source>
        <translation>Der Index des Elements, etwa 0,3</translation>
    </message>
    <message>
        <source>Overlay…</source>
        <translation>Überlagern…</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>Mindest-Score</translation>
    </message>
    <message>
        <source>Over the input</source>
        <translation>Über der Eingabe</translation>
    </message>
    <message>
        <source>score from %1</source>
        <translation>Score ab %1</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>What to lay over the picture</source>
        <translation>Was über das Bild gelegt wird</translation>
    </message>
    <message>
        <source>Mean of channels</source>
        <translation>Mittel der Kanäle</translation>
    </message>
    <message>
        <source>Largest of channels</source>
        <translation>Maximum der Kanäle</translation>
    </message>
    <message>
        <source>One channel</source>
        <translation>Ein Kanal</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>The order of the coordinates</source>
        <translation>Die Reihenfolge der Koordinaten</translation>
    </message>
    <message>
        <source>y, x, y, x</source>
        <translation>y, x, y, x</translation>
    </message>
    <message>
        <source>x, y, x, y</source>
        <translation>x, y, x, y</translation>
    </message>
    <message>
        <source>centre x, y, w, h</source>
        <translation>Mitte x, y, B, H</translation>
    </message>
    <message>
        <source>Save the plot</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles anzeigen</translation>
    </message>
    <message>
        <source>Copy the plot</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>Save the plot…</source>
        <translation>Diagramm speichern…</translation>
    </message>
    <message>
        <source>strings %1   empty %2   lengths %3 to %4   in all %5</source>
        <translation>Strings %1   leer %2   Längen %3 bis %4   insgesamt %5</translation>
    </message>
    <message>
        <source>true %1 (%2)   false %3</source>
        <translation>wahr %1 (%2)   falsch %3</translation>
    </message>
    <message>
        <source>magnitude:</source>
        <translation>Betrag:</translation>
    </message>
    <message>
        <source>a scalar: %1</source>
        <translation>ein Skalar: %1</translation>
    </message>
    <message>
        <source>one value: %1</source>
        <translation>ein Wert: %1</translation>
    </message>
    <message>
        <source>min %1   max %2   mean %3   std %4</source>
        <translation>Min. %1   Max. %2   Mittel %3   Std. %4</translation>
    </message>
    <message>
        <source>zeros %1</source>
        <translation>Nullen %1</translation>
    </message>
    <message>
        <source>at limits %1</source>
        <translation>am Limit %1</translation>
    </message>
    <message>
        <source>Compute the statistics</source>
        <translation>Statistik berechnen</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>Lesen beenden</translation>
    </message>
    <message>
        <source>Go to the next NaN or infinity (F3)</source>
        <translation>Zum nächsten NaN oder Unendlich (F3)</translation>
    </message>
    <message>
        <source>Computing statistics…</source>
        <translation>Statistik wird berechnet…</translation>
    </message>
    <message>
        <source>NaN %1</source>
        <translation>NaN %1</translation>
    </message>
    <message>
        <source>infinite %1</source>
        <translation>unendlich %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Fill the selection…</source>
        <translation>Auswahl füllen…</translation>
    </message>
    <message>
        <source>Scale the selection…</source>
        <translation>Auswahl skalieren…</translation>
    </message>
    <message>
        <source>Show the bits of each value</source>
        <translation>Die Bits jedes Werts anzeigen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>A block of %1 rows and %2 columns does not fit from this cell on.</source>
        <translation>Ein Block aus %1 Zeilen und %2 Spalten passt ab dieser Zelle nicht hinein.</translation>
    </message>
    <message>
        <source>Fill the selection</source>
        <translation>Auswahl füllen</translation>
    </message>
    <message>
        <source>Scale the selection</source>
        <translation>Auswahl skalieren</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>The table shows %1 rows and columns at a time. Type a row and a column to go to any other.</source>
        <translation>Die Tabelle zeigt jeweils %1 Zeilen und Spalten. Geben Sie Zeile und Spalte ein, um zu anderen zu springen.</translation>
    </message>
    <message>
        <source>Type an index, or a row and a column, and press Enter</source>
        <translation>Index oder Zeile und Spalte eingeben und die Eingabetaste drücken</translation>
    </message>
    <message>
        <source>%1 rows and columns at a time</source>
        <translation>jeweils %1 Zeilen und Spalten</translation>
    </message>
    <message>
        <source>The shape %1 has no element %2.</source>
        <translation>Die Form %1 hat kein Element %2.</translation>
    </message>
    <message>
        <source>That is too much for the clipboard. Save the values instead.</source>
        <translation>Das ist zu viel für die Zwischenablage. Speichern Sie die Werte stattdessen.</translation>
    </message>
    <message>
        <source>Go to a cell</source>
        <translation>Zu einer Zelle springen</translation>
    </message>
    <message>
        <source>Go to index</source>
        <translation>Zu Index</translation>
    </message>
    <message>
        <source>Show real values, or the integers as they are stored</source>
        <translation>Reelle Werte oder die gespeicherten Ganzzahlen anzeigen</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Reell</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>The part of each complex number to show</source>
        <translation>Der anzuzeigende Teil jeder komplexen Zahl</translation>
    </message>
    <message>
        <source>Complex</source>
        <translation>Komplex</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Real part</source>
        <translation>Realteil</translation>
    </message>
    <message>
        <source>Imaginary</source>
        <translation>Imaginärteil</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Step through the first axis as a feed</source>
        <translation>Die erste Achse als Feed durchlaufen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Type a slice as in numpy, such as 0, :, 2:8, and press Enter</source>
        <translation>Einen Slice wie in numpy eingeben, etwa 0, :, 2:8, und die Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Slice</translation>
    </message>
    <message>
        <source>Save all values…</source>
        <translation>Alle Werte speichern…</translation>
    </message>
    <message>
        <source>Save the slice in view…</source>
        <translation>Sichtbaren Slice speichern…</translation>
    </message>
    <message>
        <source>This feed has no items.</source>
        <translation>Dieser Feed hat keine Samples.</translation>
    </message>
    <message>
        <source>item %1 +</source>
        <translation>Sample %1 +</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>There are no values: the shape is %1.</source>
        <translation>Es gibt keine Werte: Die Form ist %1.</translation>
    </message>
    <message>
        <source>Hide this panel; the View menu brings it back</source>
        <translation>Diesen Bereich ausblenden; das Menü Ansicht holt ihn zurück</translation>
    </message>
    <message>
        <source>The example cannot be written to %1: %2.</source>
        <translation>Das Beispiel kann nicht nach %1 geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open a package or a folder of images</source>
        <translation>Paket oder Bilderordner öffnen</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;Run the model</source>
        <translation>Modell &amp;ausführen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Try the &amp;example</source>
        <translation>&amp;Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Compare the example&apos;s float and int8 models</source>
        <translation>Float- und int8-Modell des Beispiels &amp;vergleichen</translation>
    </message>
    <message>
        <source>&amp;About Netloupe</source>
        <translation>Über &amp;Netloupe</translation>
    </message>
    <message>
        <source>About Netloupe</source>
        <translation>Über Netloupe</translation>
    </message>
    <message>
        <source>Netloupe %1
An inspector for neural networks and tensors.

Free software under the GNU General Public License, version 3 or later. Built with Qt and QCustomPlot.</source>
        <translation>Netloupe %1
Ein Inspektor für neuronale Netze und Tensoren.

Freie Software unter der GNU General Public License, Version 3 oder später. Erstellt mit Qt und QCustomPlot.</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Show or hide the problems</source>
        <translation>Probleme ein- oder ausblenden</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>No model is open, so there is nothing to run.</source>
        <translation>Es ist kein Modell geöffnet, das ausgeführt werden könnte.</translation>
    </message>
    <message>
        <source>Opening the example</source>
        <translation>Beispiel wird geöffnet</translation>
    </message>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>Beispiel testen</translation>
    </message>
    <message>
        <source>Opens a small shape classifier and runs it on a picture</source>
        <translation>Öffnet einen kleinen Formenklassifikator und führt ihn mit einem Bild aus</translation>
    </message>
    <message>
        <source>Compare float with int8</source>
        <translation>Float mit int8 vergleichen</translation>
    </message>
    <message>
        <source>Shows what quantising costs each layer of the example</source>
        <translation>Zeigt, was die Quantisierung jede Schicht des Beispiels kostet</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Takes the magnitude of each element.</source>
        <translation>Bildet den Betrag jedes Elements.</translation>
    </message>
    <message>
        <source>Adds two tensors element by element, repeating axes of size 1 as needed.</source>
        <translation>Addiert zwei Tensoren elementweise und wiederholt dabei Achsen der Größe 1 nach Bedarf.</translation>
    </message>
    <message>
        <source>Adds any number of tensors element by element.</source>
        <translation>Addiert beliebig viele Tensoren elementweise.</translation>
    </message>
    <message>
        <source>True where both inputs are true.</source>
        <translation>Wahr, wo beide Eingaben wahr sind.</translation>
    </message>
    <message>
        <source>Gives the position of the largest value along an axis.</source>
        <translation>Liefert die Position des größten Werts entlang einer Achse.</translation>
    </message>
    <message>
        <source>Gives the position of the smallest value along an axis.</source>
        <translation>Liefert die Position des kleinsten Werts entlang einer Achse.</translation>
    </message>
    <message>
        <source>Stores a value in a variable that lasts from one run to the next.</source>
        <translation>Speichert einen Wert in einer Variablen, die von Lauf zu Lauf erhalten bleibt.</translation>
    </message>
    <message>
        <source>Mixes the values by how well each query matches each key.</source>
        <translation>Mischt die Values danach, wie gut jede Query zu jedem Key passt.</translation>
    </message>
    <message>
        <source>Slides a window over the input and keeps the mean of each.</source>
        <translation>Schiebt ein Fenster über die Eingabe und behält jeweils den Mittelwert.</translation>
    </message>
    <message>
        <source>Multiplies the matrices in the last two axes; the other axes are a batch.</source>
        <translation>Multipliziert die Matrizen in den letzten beiden Achsen; die übrigen Achsen sind ein Batch.</translation>
    </message>
    <message>
        <source>Scales and shifts each channel by a mean and a variance that training fixed.</source>
        <translation>Skaliert und verschiebt jeden Kanal mit Mittelwert und Varianz aus dem Training.</translation>
    </message>
    <message>
        <source>Moves parts of the batch back into height and width, as after a dilated convolution.</source>
        <translation>Verschiebt Teile des Batches zurück in Höhe und Breite, etwa nach einer dilatierten Faltung.</translation>
    </message>
    <message>
        <source>Runs one LSTM forwards and another backwards over a sequence.</source>
        <translation>Führt ein LSTM vorwärts und ein weiteres rückwärts über eine Sequenz aus.</translation>
    </message>
    <message>
        <source>Repeats axes of size 1 to reach a given shape.</source>
        <translation>Wiederholt Achsen der Größe 1, um eine gegebene Form zu erreichen.</translation>
    </message>
    <message>
        <source>Runs a subgraph on the first run only, usually to set variables.</source>
        <translation>Führt einen Subgraphen nur beim ersten Lauf aus, meist um Variablen zu setzen.</translation>
    </message>
    <message>
        <source>Converts each element to another type.</source>
        <translation>Konvertiert jedes Element in einen anderen Typ.</translation>
    </message>
    <message>
        <source>Rounds each element up.</source>
        <translation>Rundet jedes Element auf.</translation>
    </message>
    <message>
        <source>Holds each element between a lowest and a highest value.</source>
        <translation>Begrenzt jedes Element auf einen kleinsten und einen größten Wert.</translation>
    </message>
    <message>
        <source>Joins tensors along an existing axis.</source>
        <translation>Verkettet Tensoren entlang einer vorhandenen Achse.</translation>
    </message>
    <message>
        <source>Gives a fixed tensor.</source>
        <translation>Liefert einen festen Tensor.</translation>
    </message>
    <message>
        <source>Makes a tensor of a given shape, filled with one value.</source>
        <translation>Erzeugt einen Tensor gegebener Form, gefüllt mit einem Wert.</translation>
    </message>
    <message>
        <source>Slides each filter over the input and sums the products, which gives one output channel for each filter.</source>
        <translation>Schiebt jeden Filter über die Eingabe und summiert die Produkte; das ergibt einen Ausgabekanal je Filter.</translation>
    </message>
    <message>
        <source>A convolution of quantised integers.</source>
        <translation>Eine Faltung quantisierter Ganzzahlen.</translation>
    </message>
    <message>
        <source>Takes the cosine of each element.</source>
        <translation>Bildet den Kosinus jedes Elements.</translation>
    </message>
    <message>
        <source>Gives the running sum along an axis.</source>
        <translation>Liefert die kumulierte Summe entlang einer Achse.</translation>
    </message>
    <message>
        <source>Expands a sparse constant into a dense one.</source>
        <translation>Wandelt eine dünn besetzte Konstante in eine dichte um.</translation>
    </message>
    <message>
        <source>Moves blocks of channels into height and width, which enlarges the picture.</source>
        <translation>Verschiebt Blöcke von Kanälen in Höhe und Breite, was das Bild vergrößert.</translation>
    </message>
    <message>
        <source>Convolves each channel with filters of its own; channels do not mix.</source>
        <translation>Faltet jeden Kanal mit eigenen Filtern; die Kanäle mischen sich nicht.</translation>
    </message>
    <message>
        <source>Turns stored values into floats: scale × (stored − zero point). It also widens float16.</source>
        <translation>Macht aus gespeicherten Werten Floats: Skalierung × (gespeichert − Nullpunkt). Erweitert auch float16.</translation>
    </message>
    <message>
        <source>Splits a signal into its frequencies with a Fourier transform.</source>
        <translation>Zerlegt ein Signal per Fourier-Transformation in seine Frequenzen.</translation>
    </message>
    <message>
        <source>Divides element by element, repeating axes of size 1 as needed.</source>
        <translation>Dividiert elementweise und wiederholt dabei Achsen der Größe 1 nach Bedarf.</translation>
    </message>
    <message>
        <source>Zeroes elements at random during training; otherwise it passes its input on.</source>
        <translation>Setzt im Training zufällig Elemente auf null; sonst reicht es die Eingabe durch.</translation>
    </message>
    <message>
        <source>Quantises to uint8 with a scale that it takes from the input&apos;s range.</source>
        <translation>Quantisiert nach uint8 mit einer Skalierung aus dem Wertebereich der Eingabe.</translation>
    </message>
    <message>
        <source>Copies a tensor with one block replaced, as when a cache is extended.</source>
        <translation>Kopiert einen Tensor und ersetzt dabei einen Block, etwa beim Erweitern eines Caches.</translation>
    </message>
    <message>
        <source>Multiplies tensors and sums over axes, as its equation says.</source>
        <translation>Multipliziert Tensoren und summiert über Achsen, wie es die Gleichung angibt.</translation>
    </message>
    <message>
        <source>Keeps positive values, and bends negative ones to exp(x) − 1.</source>
        <translation>Behält positive Werte und biegt negative zu exp(x) − 1.</translation>
    </message>
    <message>
        <source>Picks one row of a table for each index.</source>
        <translation>Wählt für jeden Index eine Zeile einer Tabelle.</translation>
    </message>
    <message>
        <source>True where two tensors are equal.</source>
        <translation>Wahr, wo zwei Tensoren gleich sind.</translation>
    </message>
    <message>
        <source>Applies the Gauss error function, usually as part of a GELU.</source>
        <translation>Wendet die gaußsche Fehlerfunktion an, meist als Teil einer GELU.</translation>
    </message>
    <message>
        <source>Raises e to the power of each element.</source>
        <translation>Bildet e hoch jedes Element.</translation>
    </message>
    <message>
        <source>Inserts axes of size 1; the values stay as they are.</source>
        <translation>Fügt Achsen der Größe 1 ein; die Werte bleiben unverändert.</translation>
    </message>
    <message>
        <source>Reshapes to a matrix, joining the axes before and from a given one.</source>
        <translation>Formt zu einer Matrix um und fasst die Achsen vor und ab einer gegebenen zusammen.</translation>
    </message>
    <message>
        <source>Rounds each element down.</source>
        <translation>Rundet jedes Element ab.</translation>
    </message>
    <message>
        <source>Divides and rounds down.</source>
        <translation>Dividiert und rundet ab.</translation>
    </message>
    <message>
        <source>Gives the remainder of a division.</source>
        <translation>Liefert den Rest einer Division.</translation>
    </message>
    <message>
        <source>Multiplies each row of the input by a matrix of weights, and adds a bias.</source>
        <translation>Multipliziert jede Zeile der Eingabe mit einer Gewichtsmatrix und addiert einen Bias.</translation>
    </message>
    <message>
        <source>Picks slices along one axis by their indices.</source>
        <translation>Wählt Slices entlang einer Achse nach ihren Indizes.</translation>
    </message>
    <message>
        <source>Picks single elements along one axis by their indices.</source>
        <translation>Wählt einzelne Elemente entlang einer Achse nach ihren Indizes.</translation>
    </message>
    <message>
        <source>Picks elements or slices by lists of coordinates.</source>
        <translation>Wählt Elemente oder Slices nach Koordinatenlisten.</translation>
    </message>
    <message>
        <source>A smooth ReLU: x times the chance that a standard normal value is below x.</source>
        <translation>Eine glatte ReLU: x mal die Wahrscheinlichkeit, dass ein standardnormalverteilter Wert unter x liegt.</translation>
    </message>
    <message>
        <source>Computes alpha × A × B + beta × C, with either matrix transposed if asked.</source>
        <translation>Berechnet alpha × A × B + beta × C, auf Wunsch mit transponierten Matrizen.</translation>
    </message>
    <message>
        <source>Takes the mean of each channel over all positions.</source>
        <translation>Bildet den Mittelwert jedes Kanals über alle Positionen.</translation>
    </message>
    <message>
        <source>Takes the largest value of each channel over all positions.</source>
        <translation>Nimmt den größten Wert jedes Kanals über alle Positionen.</translation>
    </message>
    <message>
        <source>True where the first input is above the second.</source>
        <translation>Wahr, wo die erste Eingabe größer als die zweite ist.</translation>
    </message>
    <message>
        <source>True where the first input is at least the second.</source>
        <translation>Wahr, wo die erste Eingabe mindestens so groß wie die zweite ist.</translation>
    </message>
    <message>
        <source>Samples a picture at the coordinates that a grid gives.</source>
        <translation>Tastet ein Bild an den Koordinaten eines Gitters ab.</translation>
    </message>
    <message>
        <source>Normalises groups of channels to mean 0 and variance 1, then scales and shifts them.</source>
        <translation>Normalisiert Gruppen von Kanälen auf Mittelwert 0 und Varianz 1, skaliert und verschiebt sie dann.</translation>
    </message>
    <message>
        <source>A recurrent layer whose update and reset gates carry one state through a sequence.</source>
        <translation>Eine rekurrente Schicht, deren Update- und Reset-Gates einen Zustand durch eine Sequenz tragen.</translation>
    </message>
    <message>
        <source>A sigmoid made of straight lines: alpha × x + beta, held between 0 and 1.</source>
        <translation>Ein Sigmoid aus Geraden: alpha × x + beta, begrenzt auf 0 bis 1.</translation>
    </message>
    <message>
        <source>Computes x × ReLU6(x + 3) / 6, a cheap form of swish.</source>
        <translation>Berechnet x × ReLU6(x + 3) / 6, eine günstige Form von Swish.</translation>
    </message>
    <message>
        <source>Passes its input on.</source>
        <translation>Reicht die Eingabe durch.</translation>
    </message>
    <message>
        <source>Runs one of two subgraphs, as a condition says.</source>
        <translation>Führt je nach Bedingung einen von zwei Subgraphen aus.</translation>
    </message>
    <message>
        <source>Normalises each channel of each sample over its positions, then scales and shifts it.</source>
        <translation>Normalisiert jeden Kanal jedes Samples über seine Positionen, skaliert und verschiebt ihn dann.</translation>
    </message>
    <message>
        <source>Scales each vector along the last axis to length 1.</source>
        <translation>Skaliert jeden Vektor entlang der letzten Achse auf Länge 1.</translation>
    </message>
    <message>
        <source>Normalises the last axes to mean 0 and variance 1, then scales and shifts them.</source>
        <translation>Normalisiert die letzten Achsen auf Mittelwert 0 und Varianz 1, skaliert und verschiebt sie dann.</translation>
    </message>
    <message>
        <source>Keeps positive values, and multiplies negative ones by a small constant.</source>
        <translation>Behält positive Werte und multipliziert negative mit einer kleinen Konstanten.</translation>
    </message>
    <message>
        <source>True where the first input is below the second.</source>
        <translation>Wahr, wo die erste Eingabe kleiner als die zweite ist.</translation>
    </message>
    <message>
        <source>True where the first input is at most the second.</source>
        <translation>Wahr, wo die erste Eingabe höchstens so groß wie die zweite ist.</translation>
    </message>
    <message>
        <source>Computes a weighted sum of the features for each class or target.</source>
        <translation>Berechnet für jede Klasse oder Zielgröße eine gewichtete Summe der Merkmale.</translation>
    </message>
    <message>
        <source>Divides each value by a measure of its neighbouring channels.</source>
        <translation>Teilt jeden Wert durch ein Maß seiner Nachbarkanäle.</translation>
    </message>
    <message>
        <source>Takes the natural logarithm of each element.</source>
        <translation>Bildet den natürlichen Logarithmus jedes Elements.</translation>
    </message>
    <message>
        <source>Squeezes each element into 0 to 1: 1 / (1 + exp(−x)).</source>
        <translation>Staucht jedes Element auf 0 bis 1: 1 / (1 + exp(−x)).</translation>
    </message>
    <message>
        <source>Gives the logarithm of a softmax.</source>
        <translation>Liefert den Logarithmus einer Softmax.</translation>
    </message>
    <message>
        <source>Runs a subgraph again and again while a condition holds, carrying values along.</source>
        <translation>Führt einen Subgraphen wiederholt aus, solange eine Bedingung gilt, und reicht dabei Werte weiter.</translation>
    </message>
    <message>
        <source>Scales each vector along an axis to length 1.</source>
        <translation>Skaliert jeden Vektor entlang einer Achse auf Länge 1.</translation>
    </message>
    <message>
        <source>A recurrent layer whose input, forget and output gates carry a cell state from step to step.</source>
        <translation>Eine rekurrente Schicht, deren Input-, Forget- und Output-Gates einen Zellzustand von Schritt zu Schritt tragen.</translation>
    </message>
    <message>
        <source>A matrix product with quantised operands.</source>
        <translation>Ein Matrixprodukt mit quantisierten Operanden.</translation>
    </message>
    <message>
        <source>Keeps the larger input, element by element.</source>
        <translation>Behält elementweise die größere Eingabe.</translation>
    </message>
    <message>
        <source>Slides a window over the input and keeps the largest value of each.</source>
        <translation>Schiebt ein Fenster über die Eingabe und behält jeweils den größten Wert.</translation>
    </message>
    <message>
        <source>Takes the mean over the given axes.</source>
        <translation>Bildet den Mittelwert über die gegebenen Achsen.</translation>
    </message>
    <message>
        <source>Takes the mean of several tensors, element by element.</source>
        <translation>Bildet elementweise den Mittelwert mehrerer Tensoren.</translation>
    </message>
    <message>
        <source>Keeps the smaller input, element by element.</source>
        <translation>Behält elementweise die kleinere Eingabe.</translation>
    </message>
    <message>
        <source>Adds a border that mirrors the values at the edge.</source>
        <translation>Fügt einen Rand an, der die Randwerte spiegelt.</translation>
    </message>
    <message>
        <source>A smooth ReLU: x times a gate that depends on x.</source>
        <translation>Eine glatte ReLU: x mal ein Gate, das von x abhängt.</translation>
    </message>
    <message>
        <source>Multiplies two tensors element by element, repeating axes of size 1 as needed.</source>
        <translation>Multipliziert zwei Tensoren elementweise und wiederholt dabei Achsen der Größe 1 nach Bedarf.</translation>
    </message>
    <message>
        <source>Changes the sign of each element.</source>
        <translation>Kehrt das Vorzeichen jedes Elements um.</translation>
    </message>
    <message>
        <source>Keeps the best-scoring boxes, and drops those that overlap them too much.</source>
        <translation>Behält die Boxen mit den besten Scores und verwirft solche, die sie zu stark überlappen.</translation>
    </message>
    <message>
        <source>Lists the coordinates of the elements that are not zero.</source>
        <translation>Listet die Koordinaten der Elemente ungleich null auf.</translation>
    </message>
    <message>
        <source>Turns true into false and false into true.</source>
        <translation>Macht aus wahr falsch und aus falsch wahr.</translation>
    </message>
    <message>
        <source>True where two tensors differ.</source>
        <translation>Wahr, wo sich zwei Tensoren unterscheiden.</translation>
    </message>
    <message>
        <source>Turns each index into a vector that is set at that position only.</source>
        <translation>Macht aus jedem Index einen Vektor, der nur an dieser Position gesetzt ist.</translation>
    </message>
    <message>
        <source>True where either input is true.</source>
        <translation>Wahr, wo mindestens eine Eingabe wahr ist.</translation>
    </message>
    <message>
        <source>Stacks tensors along a new axis.</source>
        <translation>Stapelt Tensoren entlang einer neuen Achse.</translation>
    </message>
    <message>
        <source>Adds a border around a tensor, of zeros unless told otherwise.</source>
        <translation>Fügt um einen Tensor einen Rand an, standardmäßig aus Nullen.</translation>
    </message>
    <message>
        <source>Raises each element to a power.</source>
        <translation>Potenziert jedes Element.</translation>
    </message>
    <message>
        <source>Keeps positive values, and multiplies negative ones by a learned slope.</source>
        <translation>Behält positive Werte und multipliziert negative mit einer gelernten Steigung.</translation>
    </message>
    <message>
        <source>Stores values as integers: round(x / scale) + zero point, held within the type&apos;s range.</source>
        <translation>Speichert Werte als Ganzzahlen: round(x / Skalierung) + Nullpunkt, begrenzt auf den Bereich des Typs.</translation>
    </message>
    <message>
        <source>Counts from a start to a limit in equal steps.</source>
        <translation>Zählt in gleichen Schritten von einem Start bis zu einer Grenze.</translation>
    </message>
    <message>
        <source>Reads a variable that lasts from one run to the next.</source>
        <translation>Liest eine Variable, die von Lauf zu Lauf erhalten bleibt.</translation>
    </message>
    <message>
        <source>Divides 1 by each element.</source>
        <translation>Bildet den Kehrwert jedes Elements.</translation>
    </message>
    <message>
        <source>Takes the square root of the sum of squares over the given axes.</source>
        <translation>Zieht die Wurzel aus der Quadratsumme über die gegebenen Achsen.</translation>
    </message>
    <message>
        <source>Takes the largest value over the given axes.</source>
        <translation>Nimmt den größten Wert über die gegebenen Achsen.</translation>
    </message>
    <message>
        <source>Takes the smallest value over the given axes.</source>
        <translation>Nimmt den kleinsten Wert über die gegebenen Achsen.</translation>
    </message>
    <message>
        <source>Multiplies the values over the given axes.</source>
        <translation>Multipliziert die Werte über die gegebenen Achsen.</translation>
    </message>
    <message>
        <source>Adds the values over the given axes.</source>
        <translation>Summiert die Werte über die gegebenen Achsen.</translation>
    </message>
    <message>
        <source>Sets negative values to zero.</source>
        <translation>Setzt negative Werte auf null.</translation>
    </message>
    <message>
        <source>Holds each element between 0 and 6.</source>
        <translation>Begrenzt jedes Element auf 0 bis 6.</translation>
    </message>
    <message>
        <source>Gives the same values in the same order another shape.</source>
        <translation>Gibt denselben Werten in derselben Reihenfolge eine andere Form.</translation>
    </message>
    <message>
        <source>Changes the size of axes by interpolating between the values.</source>
        <translation>Ändert die Größe von Achsen durch Interpolation zwischen den Werten.</translation>
    </message>
    <message>
        <source>Changes height and width, blending the four nearest pixels.</source>
        <translation>Ändert Höhe und Breite und mischt dabei die vier nächsten Pixel.</translation>
    </message>
    <message>
        <source>Changes height and width, copying the nearest pixel.</source>
        <translation>Ändert Höhe und Breite und kopiert dabei das nächste Pixel.</translation>
    </message>
    <message>
        <source>Reverses the order along the given axes.</source>
        <translation>Kehrt die Reihenfolge entlang der gegebenen Achsen um.</translation>
    </message>
    <message>
        <source>Divides the last axis by its root mean square, then scales it.</source>
        <translation>Teilt die letzte Achse durch ihr quadratisches Mittel und skaliert sie dann.</translation>
    </message>
    <message>
        <source>A plain recurrent layer: each step mixes the input with the last state.</source>
        <translation>Eine einfache rekurrente Schicht: Jeder Schritt mischt die Eingabe mit dem letzten Zustand.</translation>
    </message>
    <message>
        <source>Cuts each region out of a feature map, and resamples it to a fixed size.</source>
        <translation>Schneidet jede Region aus einer Feature-Map aus und tastet sie auf eine feste Größe neu ab.</translation>
    </message>
    <message>
        <source>Rotates pairs of features by an angle that tells their position.</source>
        <translation>Dreht Merkmalspaare um einen Winkel, der ihre Position ausdrückt.</translation>
    </message>
    <message>
        <source>Rounds each element to the nearest whole number, and halves to even.</source>
        <translation>Rundet jedes Element auf die nächste ganze Zahl, Hälften zur geraden.</translation>
    </message>
    <message>
        <source>Divides 1 by the square root of each element.</source>
        <translation>Bildet den Kehrwert der Wurzel jedes Elements.</translation>
    </message>
    <message>
        <source>Runs a subgraph for each slice of a sequence, carrying values along.</source>
        <translation>Führt für jeden Slice einer Sequenz einen Subgraphen aus und reicht dabei Werte weiter.</translation>
    </message>
    <message>
        <source>Writes single elements along one axis at given indices.</source>
        <translation>Schreibt einzelne Elemente entlang einer Achse an gegebene Indizes.</translation>
    </message>
    <message>
        <source>Writes values at given coordinates.</source>
        <translation>Schreibt Werte an gegebene Koordinaten.</translation>
    </message>
    <message>
        <source>Takes each element from one of two tensors, as a condition says.</source>
        <translation>Nimmt jedes Element je nach Bedingung aus einem von zwei Tensoren.</translation>
    </message>
    <message>
        <source>Gives the sizes of a tensor&apos;s axes as a vector.</source>
        <translation>Liefert die Achsengrößen eines Tensors als Vektor.</translation>
    </message>
    <message>
        <source>Gives −1, 0 or 1 for each element, as its sign is.</source>
        <translation>Liefert für jedes Element je nach Vorzeichen −1, 0 oder 1.</translation>
    </message>
    <message>
        <source>Takes the sine of each element.</source>
        <translation>Bildet den Sinus jedes Elements.</translation>
    </message>
    <message>
        <source>Gives the number of a tensor&apos;s elements.</source>
        <translation>Liefert die Anzahl der Elemente eines Tensors.</translation>
    </message>
    <message>
        <source>Adds a residual to the input, and normalises the last axis of the sum.</source>
        <translation>Addiert ein Residuum zur Eingabe und normalisiert die letzte Achse der Summe.</translation>
    </message>
    <message>
        <source>Cuts a block out of a tensor.</source>
        <translation>Schneidet einen Block aus einem Tensor aus.</translation>
    </message>
    <message>
        <source>Turns scores along an axis into shares that add up to 1.</source>
        <translation>Macht aus Scores entlang einer Achse Anteile mit der Summe 1.</translation>
    </message>
    <message>
        <source>A smooth ReLU: log(1 + exp(x)).</source>
        <translation>Eine glatte ReLU: log(1 + exp(x)).</translation>
    </message>
    <message>
        <source>Moves blocks of height and width into the batch, as before a dilated convolution.</source>
        <translation>Verschiebt Blöcke von Höhe und Breite in den Batch, etwa vor einer dilatierten Faltung.</translation>
    </message>
    <message>
        <source>Moves blocks of height and width into the channels.</source>
        <translation>Verschiebt Blöcke von Höhe und Breite in die Kanäle.</translation>
    </message>
    <message>
        <source>Cuts a tensor into several along one axis.</source>
        <translation>Teilt einen Tensor entlang einer Achse in mehrere.</translation>
    </message>
    <message>
        <source>Takes the square root of each element.</source>
        <translation>Zieht die Wurzel aus jedem Element.</translation>
    </message>
    <message>
        <source>Squares each element.</source>
        <translation>Quadriert jedes Element.</translation>
    </message>
    <message>
        <source>Computes (a − b)², element by element.</source>
        <translation>Berechnet elementweise (a − b)².</translation>
    </message>
    <message>
        <source>Removes axes of size 1; the values stay as they are.</source>
        <translation>Entfernt Achsen der Größe 1; die Werte bleiben unverändert.</translation>
    </message>
    <message>
        <source>A named operation, with a subgraph that computes it where no kernel does.</source>
        <translation>Eine benannte Operation mit einem Subgraphen, der sie berechnet, wenn kein Kernel es tut.</translation>
    </message>
    <message>
        <source>Cuts out a block with a start, an end and a step for each axis.</source>
        <translation>Schneidet einen Block mit Start, Ende und Schrittweite je Achse aus.</translation>
    </message>
    <message>
        <source>Subtracts element by element, repeating axes of size 1 as needed.</source>
        <translation>Subtrahiert elementweise und wiederholt dabei Achsen der Größe 1 nach Bedarf.</translation>
    </message>
    <message>
        <source>A low-rank layer that filters features, then a memory of their last steps.</source>
        <translation>Eine Schicht niedrigen Rangs, die Merkmale und dann ein Gedächtnis ihrer letzten Schritte filtert.</translation>
    </message>
    <message>
        <source>Squeezes each element into −1 to 1.</source>
        <translation>Staucht jedes Element auf −1 bis 1.</translation>
    </message>
    <message>
        <source>Decodes boxes from anchors and drops overlaps; it gives boxes, classes, scores and their count.</source>
        <translation>Dekodiert Boxen aus Ankern und verwirft Überlappungen; liefert Boxen, Klassen, Scores und deren Anzahl.</translation>
    </message>
    <message>
        <source>Repeats a tensor along its axes.</source>
        <translation>Wiederholt einen Tensor entlang seiner Achsen.</translation>
    </message>
    <message>
        <source>Gives the k largest values along an axis, and their positions.</source>
        <translation>Liefert die k größten Werte entlang einer Achse und ihre Positionen.</translation>
    </message>
    <message>
        <source>Puts the axes in another order.</source>
        <translation>Bringt die Achsen in eine andere Reihenfolge.</translation>
    </message>
    <message>
        <source>Spreads each input value through the filters, which usually enlarges the picture.</source>
        <translation>Verteilt jeden Eingabewert über die Filter, was das Bild meist vergrößert.</translation>
    </message>
    <message>
        <source>Walks many decision trees, and combines what their leaves say.</source>
        <translation>Durchläuft viele Entscheidungsbäume und kombiniert die Ergebnisse ihrer Blätter.</translation>
    </message>
    <message>
        <source>Keeps the upper or the lower triangle of each matrix, and zeroes the rest.</source>
        <translation>Behält das obere oder untere Dreieck jeder Matrix und setzt den Rest auf null.</translation>
    </message>
    <message>
        <source>Cuts a tensor into its slices along one axis, and drops that axis.</source>
        <translation>Zerlegt einen Tensor entlang einer Achse in seine Slices und entfernt diese Achse.</translation>
    </message>
    <message>
        <source>Names a variable that lasts from one run to the next.</source>
        <translation>Benennt eine Variable, die von Lauf zu Lauf erhalten bleibt.</translation>
    </message>
    <message>
        <source>Lists the coordinates of the elements that are true.</source>
        <translation>Listet die Koordinaten der wahren Elemente auf.</translation>
    </message>
    <message>
        <source>Pairs each row of scores with the names of the classes.</source>
        <translation>Verknüpft jede Zeile von Scores mit den Namen der Klassen.</translation>
    </message>
    <message>
        <source>%1 and %2 differ in their number of elements.</source>
        <translation>%1 und %2 haben verschieden viele Elemente.</translation>
    </message>
    <message>
        <source>The ends have different scales or zero points; onert passes the bytes unchanged.</source>
        <translation>Die Enden haben verschiedene Skalierungen oder Nullpunkte; onert reicht die Bytes unverändert weiter.</translation>
    </message>
    <message>
        <source>%1 cannot be converted to %2; an edge converts between float32 and a quantised type.</source>
        <translation>%1 kann nicht in %2 konvertiert werden; eine Kante konvertiert zwischen float32 und einem quantisierten Typ.</translation>
    </message>
    <message>
        <source>onert does not convert between float32 and %1.</source>
        <translation>onert konvertiert nicht zwischen float32 und %1.</translation>
    </message>
    <message>
        <source>onert connects subgraph 0 only.</source>
        <translation>onert verbindet nur Subgraph 0.</translation>
    </message>
    <message>
        <source>onert runs the models in the order listed, so it refuses an edge to an earlier one.</source>
        <translation>onert führt die Modelle in der aufgelisteten Reihenfolge aus und lehnt daher eine Kante zu einem früheren ab.</translation>
    </message>
    <message>
        <source>Input %1 (&quot;%2&quot;) is fed by nothing: it is neither in pkg-inputs nor the end of an edge.</source>
        <translation>Eingabe %1 („%2“) wird nicht gespeist: Sie steht weder in pkg-inputs noch am Ende einer Kante.</translation>
    </message>
    <message>
        <source>Input %1 (&quot;%2&quot;) is fed more than once.</source>
        <translation>Eingabe %1 („%2“) wird mehrfach gespeist.</translation>
    </message>
    <message>
        <source>Output %1 (&quot;%2&quot;) is both in pkg-outputs and the start of an edge, which onert refuses.</source>
        <translation>Ausgabe %1 („%2“) steht in pkg-outputs und zugleich am Anfang einer Kante, was onert ablehnt.</translation>
    </message>
    <message>
        <source>Output %1 (&quot;%2&quot;) is neither in pkg-outputs nor the start of an edge, which onert refuses.</source>
        <translation>Ausgabe %1 („%2“) steht weder in pkg-outputs noch am Anfang einer Kante, was onert ablehnt.</translation>
    </message>
    <message>
        <source>The edges form a cycle through model %1 (%2).</source>
        <translation>Die Kanten bilden einen Zyklus durch Modell %1 (%2).</translation>
    </message>
    <message>
        <source>Edge %1 to %2: %3</source>
        <translation>Kante %1 nach %2: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the slice is not a whole number.</source>
        <translation>„%1“ im Slice ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range: write START:STOP or START:STOP:STEP, with a step other than 0.</source>
        <translation>„%1“ ist kein Bereich: Schreiben Sie START:STOP oder START:STOP:STEP, mit einer Schrittweite ungleich 0.</translation>
    </message>
    <message>
        <source>The slice has %1 axes, but the shape %2 has %3.</source>
        <translation>Der Slice hat %1 Achsen, die Form %2 aber %3.</translation>
    </message>
    <message>
        <source>The slice leaves axis %1 empty. Write &quot;:&quot; for all of it.</source>
        <translation>Der Slice lässt Achse %1 leer. Schreiben Sie „:“ für die ganze Achse.</translation>
    </message>
    <message>
        <source>Index %1 is outside axis %2, whose size is %3.</source>
        <translation>Index %1 liegt außerhalb der Achse %2 mit der Größe %3.</translation>
    </message>
    <message>
        <source>It is an output of the graph, but nothing computes it.</source>
        <translation>Er ist eine Ausgabe des Graphen, aber nichts berechnet ihn.</translation>
    </message>
    <message>
        <source>It is listed twice among the graph&apos;s inputs.</source>
        <translation>Er steht zweimal unter den Eingaben des Graphen.</translation>
    </message>
    <message>
        <source>It is a constant, but the node writes it.</source>
        <translation>Er ist eine Konstante, aber der Knoten schreibt ihn.</translation>
    </message>
    <message>
        <source>It is an input of the graph, but the node writes it.</source>
        <translation>Er ist eine Eingabe des Graphen, aber der Knoten schreibt ihn.</translation>
    </message>
    <message>
        <source>Node %1 writes it too.</source>
        <translation>Knoten %1 schreibt ihn ebenfalls.</translation>
    </message>
    <message>
        <source>The node reads it, but it has no values and nothing computes it.</source>
        <translation>Der Knoten liest ihn, aber er hat keine Werte, und nichts berechnet ihn.</translation>
    </message>
    <message>
        <source>The node reads it before node %1 computes it.</source>
        <translation>Der Knoten liest ihn, bevor Knoten %1 ihn berechnet.</translation>
    </message>
    <message>
        <source>Its scale %1 is not a positive number.</source>
        <translation>Seine Skalierung %1 ist keine positive Zahl.</translation>
    </message>
    <message>
        <source>Its zero point %1 is outside the range of %2.</source>
        <translation>Sein Nullpunkt %1 liegt außerhalb des Bereichs von %2.</translation>
    </message>
    <message>
        <source>Tensor &quot;%1&quot;</source>
        <translation>Tensor „%1“</translation>
    </message>
    <message>
        <source>Tensor &quot;%1&quot; at node %2 (%3)</source>
        <translation>Tensor „%1“ an Knoten %2 (%3)</translation>
    </message>
    <message>
        <source>Subgraph %1 calls itself, directly or through others.</source>
        <translation>Subgraph %1 ruft sich selbst auf, direkt oder über andere.</translation>
    </message>
    <message>
        <source>Two signatures have the key &quot;%1&quot;.</source>
        <translation>Zwei Signaturen haben den Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>Signature &quot;%1&quot;: &quot;%2&quot; is not an input of its subgraph.</source>
        <translation>Signatur „%1“: „%2“ ist keine Eingabe ihres Subgraphen.</translation>
    </message>
    <message>
        <source>Signature &quot;%1&quot;: &quot;%2&quot; is not an output of its subgraph.</source>
        <translation>Signatur „%1“: „%2“ ist keine Ausgabe ihres Subgraphen.</translation>
    </message>
    <message>
        <source>Isolated error needs a TFLite or circle model as the second of the two.</source>
        <translation>Der isolierte Fehler braucht als zweites Modell ein TFLite- oder circle-Modell.</translation>
    </message>
    <message>
        <source>The numbers of items differ: %1 and %2.</source>
        <translation>Die Anzahl der Samples ist verschieden: %1 und %2.</translation>
    </message>
    <message>
        <source>No tensor of %1 has the name or the place of one of %2. Pair two by hand (--pair).</source>
        <translation>Kein Tensor von %1 entspricht nach Name oder Position einem von %2. Ordnen Sie zwei manuell zu (--pair).</translation>
    </message>
    <message>
        <source>Nothing in %1 stands for the input &quot;%2&quot; of %3. Pair it by hand (--pair), or swap the two.</source>
        <translation>Nichts in %1 entspricht der Eingabe „%2“ von %3. Ordnen Sie sie manuell zu (--pair), oder tauschen Sie die beiden.</translation>
    </message>
    <message>
        <source>%1 cannot be compared with %2.</source>
        <translation>%1 kann nicht mit %2 verglichen werden.</translation>
    </message>
    <message>
        <source>not computed</source>
        <translation>nicht berechnet</translation>
    </message>
    <message>
        <source>NaN or infinity on one side: %1</source>
        <translation>NaN oder Unendlich auf einer Seite: %1</translation>
    </message>
    <message>
        <source>past the tolerance: %1</source>
        <translation>über der Toleranz: %1</translation>
    </message>
    <message>
        <source>stored values that differ: %1</source>
        <translation>abweichende gespeicherte Werte: %1</translation>
    </message>
    <message>
        <source>axes permuted</source>
        <translation>Achsen permutiert</translation>
    </message>
    <message>
        <source>its input is badly scaled</source>
        <translation>Eingabe schlecht skaliert</translation>
    </message>
    <message>
        <source>integers without a scale against floats</source>
        <translation>Ganzzahlen ohne Skalierung gegen Floats</translation>
    </message>
    <message>
        <source>The reference&apos;s power over the error&apos;s; higher is better</source>
        <translation>Die Leistung der Referenz geteilt durch die des Fehlers; höher ist besser</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>The cosine of the angle between the two; 1 is best</source>
        <translation>Der Kosinus des Winkels zwischen beiden; 1 ist am besten</translation>
    </message>
    <message>
        <source>Max error</source>
        <translation>Max. Fehler</translation>
    </message>
    <message>
        <source>The largest absolute error</source>
        <translation>Der größte absolute Fehler</translation>
    </message>
    <message>
        <source>MPEIR</source>
        <translation>MPEIR</translation>
    </message>
    <message>
        <source>An item&apos;s largest error over the range of its reference, as a mean over the items</source>
        <translation>Der größte Fehler eines Samples geteilt durch die Spannweite seiner Referenz, gemittelt über die Samples</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>The root mean square error in quantisation steps; rounding alone gives 0.29</source>
        <translation>Der RMS-Fehler in Quantisierungsstufen; Rundung allein ergibt 0.29</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>Gesättigt</translation>
    </message>
    <message>
        <source>The share of quantised values at an end of their range that is not zero</source>
        <translation>Der Anteil quantisierter Werte an einem Ende ihres Bereichs, das nicht null ist</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>The mean absolute error</source>
        <translation>Der mittlere absolute Fehler</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>MSE</translation>
    </message>
    <message>
        <source>The mean squared error</source>
        <translation>Der mittlere quadratische Fehler</translation>
    </message>
    <message>
        <source>MAPE</source>
        <translation>MAPE</translation>
    </message>
    <message>
        <source>The mean of the error over the reference, where that is not zero</source>
        <translation>Der Mittelwert des Fehlers geteilt durch die Referenz, wo diese nicht null ist</translation>
    </message>
    <message>
        <source>There is no metric &quot;%1&quot;. There are: %2.</source>
        <translation>Es gibt keine Metrik „%1“. Verfügbar: %2.</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>a scale for each block</source>
        <translation>eine Skalierung je Block</translation>
    </message>
    <message>
        <source>no scale</source>
        <translation>keine Skalierung</translation>
    </message>
    <message>
        <source>%1 scales from %2 to %3</source>
        <translation>%1 Skalierungen von %2 bis %3</translation>
    </message>
    <message>
        <source>position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>%1: values differ by up to %2, SQNR %3</source>
        <translation>%1: Werte weichen um bis zu %2 ab, SQNR %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>%1 has no tensor &quot;%2&quot; to compare.</source>
        <translation>%1 hat keinen Tensor „%2“ zum Vergleichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is paired by hand twice.</source>
        <translation>„%1“ ist zweimal manuell zugeordnet.</translation>
    </message>
    <message>
        <source>%1 holds no tensor.</source>
        <translation>%1 enthält keinen Tensor.</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>The shapes differ: %1 and %2.</source>
        <translation>Die Formen sind verschieden: %1 und %2.</translation>
    </message>
    <message>
        <source>This is not a text file with a class on each line.</source>
        <translation>Dies ist keine Textdatei mit einer Klasse je Zeile.</translation>
    </message>
    <message>
        <source>There are %1 names for %2 classes, so their order is unknown. Give the classes&apos; names (--labels), or use indices.</source>
        <translation>Es gibt %1 Namen für %2 Klassen, daher ist ihre Reihenfolge unbekannt. Geben Sie die Klassennamen an (--labels), oder verwenden Sie Indizes.</translation>
    </message>
    <message>
        <source>The class &quot;%1&quot; of item %2 is neither one of the labels nor an index from 0 to %3.</source>
        <translation>Die Klasse „%1“ von Sample %2 ist weder eines der Labels noch ein Index von 0 bis %3.</translation>
    </message>
    <message>
        <source>No line gives the class of %1.</source>
        <translation>Keine Zeile nennt die Klasse von %1.</translation>
    </message>
    <message>
        <source>There are %1 classes for %2 items.</source>
        <translation>Es gibt %1 Klassen für %2 Samples.</translation>
    </message>
    <message>
        <source>%1 is neither a class nor a row of %2 scores for each of %3 items.</source>
        <translation>%1 ist weder eine Klasse noch eine Zeile aus %2 Scores für jedes der %3 Samples.</translation>
    </message>
    <message>
        <source>The folders are not taken as classes. %1</source>
        <translation>Die Ordner werden nicht als Klassen verwendet. %1</translation>
    </message>
    <message>
        <source>%1 bytes are needed at offset %2, but the data ends at %3. The file may be cut short.</source>
        <translation>An Offset %2 werden %1 Bytes benötigt, aber die Daten enden bei %3. Die Datei ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Turn %1 is missing, though there are later ones.</source>
        <translation>Turn %1 fehlt, obwohl es spätere gibt.</translation>
    </message>
    <message>
        <source>Only PopEF metadata has anchors.</source>
        <translation>Nur PopEF-Metadaten haben Anker.</translation>
    </message>
    <message>
        <source>Compression can be switched only for PopEF executables, npz members and HDF5 datasets.</source>
        <translation>Die Komprimierung lässt sich nur für PopEF-Executables, npz-Einträge und HDF5-Datasets umschalten.</translation>
    </message>
    <message>
        <source>The items of &quot;%1&quot; are %2, but a new one is %3.</source>
        <translation>Die Samples von „%1“ sind %2, ein neues aber ist %3.</translation>
    </message>
    <message>
        <source>A new item has other scales than &quot;%1&quot;.</source>
        <translation>Ein neues Sample hat andere Skalierungen als „%1“.</translation>
    </message>
    <message>
        <source>The items of &quot;%1&quot; have scales of their own, so they must stay in place.</source>
        <translation>Die Samples von „%1“ haben eigene Skalierungen und müssen daher an ihrem Platz bleiben.</translation>
    </message>
    <message>
        <source>There is no tensor or blob &quot;%1&quot;.</source>
        <translation>Es gibt keinen Tensor oder Blob „%1“.</translation>
    </message>
    <message>
        <source>It is not a tensor.</source>
        <translation>Das ist kein Tensor.</translation>
    </message>
    <message>
        <source>The format has no type for %1.</source>
        <translation>Das Format hat keinen Typ für %1.</translation>
    </message>
    <message>
        <source>What is added needs a name.</source>
        <translation>Was hinzugefügt wird, braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is a &quot;%1&quot; already.</source>
        <translation>„%1“ gibt es bereits.</translation>
    </message>
    <message>
        <source>Only a text, a number or a list of numbers can be set.</source>
        <translation>Nur ein Text, eine Zahl oder eine Zahlenliste kann gesetzt werden.</translation>
    </message>
    <message>
        <source>Set values of %1</source>
        <translation>Werte von %1 setzen</translation>
    </message>
    <message>
        <source>Scale %1 by %2</source>
        <translation>%1 mit %2 skalieren</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>Reshape %1 to %2</source>
        <translation>%1 zu %2 umformen</translation>
    </message>
    <message>
        <source>Convert %1 to %2</source>
        <translation>%1 in %2 konvertieren</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add %1 entries</source>
        <translation>%1 Einträge hinzufügen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Append items to %1</source>
        <translation>Samples an %1 anhängen</translation>
    </message>
    <message>
        <source>Remove items of %1</source>
        <translation>Samples von %1 entfernen</translation>
    </message>
    <message>
        <source>Move item %1 of %2</source>
        <translation>Sample %1 von %2 verschieben</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Set the anchor %1</source>
        <translation>Anker %1 setzen</translation>
    </message>
    <message>
        <source>Compress %1</source>
        <translation>%1 komprimieren</translation>
    </message>
    <message>
        <source>Decompress %1</source>
        <translation>%1 dekomprimieren</translation>
    </message>
    <message>
        <source>Set the quantisation of %1</source>
        <translation>Quantisierung von %1 setzen</translation>
    </message>
    <message>
        <source>Set %1 of node %2</source>
        <translation>%1 von Knoten %2 setzen</translation>
    </message>
    <message>
        <source>Set the shape of %1 to %2</source>
        <translation>Form von %1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Make %1 an output</source>
        <translation>%1 zur Ausgabe machen</translation>
    </message>
    <message>
        <source>Remove the output %1</source>
        <translation>Ausgabe %1 entfernen</translation>
    </message>
    <message>
        <source>Remove node %1</source>
        <translation>Knoten %1 entfernen</translation>
    </message>
    <message>
        <source>Bypass node %1</source>
        <translation>Knoten %1 überbrücken</translation>
    </message>
    <message>
        <source>Insert %1 after %2</source>
        <translation>%1 nach %2 einfügen</translation>
    </message>
    <message>
        <source>Rewire node %1 to %2</source>
        <translation>Knoten %1 mit %2 verbinden</translation>
    </message>
    <message>
        <source>Set the metadata %1</source>
        <translation>Metadaten %1 setzen</translation>
    </message>
    <message>
        <source>Replace a model by %1</source>
        <translation>Ein Modell durch %1 ersetzen</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>%1 mit %2 verbinden</translation>
    </message>
    <message>
        <source>Disconnect %1 from %2</source>
        <translation>%1 von %2 trennen</translation>
    </message>
    <message>
        <source>Change the package&apos;s inputs</source>
        <translation>Paketeingaben ändern</translation>
    </message>
    <message>
        <source>Change the package&apos;s outputs</source>
        <translation>Paketausgaben ändern</translation>
    </message>
    <message>
        <source>Store the test case</source>
        <translation>Testfall speichern</translation>
    </message>
    <message>
        <source>Give a shape and a type, as in 2,3,f32.</source>
        <translation>Geben Sie Form und Typ an, etwa 2,3,f32.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no type.</source>
        <translation>„%1“ ist kein Typ.</translation>
    </message>
    <message>
        <source>This edit cannot be made in a file of the format &quot;%1&quot;.</source>
        <translation>Diese Änderung ist in einer Datei des Formats „%1“ nicht möglich.</translation>
    </message>
    <message>
        <source>At least one item must be chosen.</source>
        <translation>Mindestens ein Sample muss gewählt sein.</translation>
    </message>
    <message>
        <source>There is no item %1 in a feed of %2.</source>
        <translation>Es gibt kein Sample %1 in einem Feed aus %2.</translation>
    </message>
    <message>
        <source>The items of &quot;%1&quot; differ in type or shape, so edit them one by one.</source>
        <translation>Die Samples von „%1“ unterscheiden sich in Typ oder Form; bearbeiten Sie sie einzeln.</translation>
    </message>
    <message>
        <source>A name cannot be empty or hold a zero byte.</source>
        <translation>Ein Name darf nicht leer sein und kein Nullbyte enthalten.</translation>
    </message>
    <message>
        <source>An attribute needs a name.</source>
        <translation>Ein Attribut braucht einen Namen.</translation>
    </message>
    <message>
        <source>That would make a node depend on its own output.</source>
        <translation>Dadurch hinge ein Knoten von seiner eigenen Ausgabe ab.</translation>
    </message>
    <message>
        <source>That would change the inputs or outputs of a subgraph, which must match the node that calls it.</source>
        <translation>Das würde die Ein- oder Ausgaben eines Subgraphen ändern, die zum aufrufenden Knoten passen müssen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no group, so &quot;%2&quot; cannot be put or edited in it.</source>
        <translation>„%1“ ist keine Gruppe, daher kann „%2“ darin weder abgelegt noch bearbeitet werden.</translation>
    </message>
    <message>
        <source>The file has %1 records, and &quot;%2&quot; needs an item for each.</source>
        <translation>Die Datei hat %1 Records, und „%2“ braucht für jeden ein Sample.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be moved into itself.</source>
        <translation>„%1“ kann nicht in sich selbst verschoben werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies in every record, and later inputs would shift. Copy the others to a new file instead.</source>
        <translation>„%1“ liegt in jedem Record, und spätere Eingaben würden verrutschen. Kopieren Sie stattdessen die anderen in eine neue Datei.</translation>
    </message>
    <message>
        <source>This says how the values are stored, and cannot be set.</source>
        <translation>Dies beschreibt, wie die Werte gespeichert sind, und kann nicht gesetzt werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes no attributes.</source>
        <translation>„%1“ nimmt keine Attribute an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies in every record. Choose one record&apos;s dataset.</source>
        <translation>„%1“ liegt in jedem Record. Wählen Sie das Dataset eines einzelnen Records.</translation>
    </message>
    <message>
        <source>HDF5 cannot compress a scalar.</source>
        <translation>HDF5 kann keinen Skalar komprimieren.</translation>
    </message>
    <message>
        <source>ONE, records</source>
        <translation>ONE, Records</translation>
    </message>
    <message>
        <source>ONE, one sample</source>
        <translation>ONE, ein Sample</translation>
    </message>
    <message>
        <source>The format cannot hold the key &quot;%1&quot;.</source>
        <translation>Das Format kann den Schlüssel „%1“ nicht aufnehmen.</translation>
    </message>
    <message>
        <source>ONE&apos;s raw records cannot be edited. Copy the feeds to another file first.</source>
        <translation>Die Roh-Records von ONE können nicht bearbeitet werden. Kopieren Sie die Feeds zuerst in eine andere Datei.</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is incomplete.</source>
        <translation>Der Record „%1“ ist unvollständig.</translation>
    </message>
    <message>
        <source>The format has no place for this attribute.</source>
        <translation>Das Format hat keinen Platz für dieses Attribut.</translation>
    </message>
    <message>
        <source>This format holds exactly one tensor.</source>
        <translation>Dieses Format enthält genau einen Tensor.</translation>
    </message>
    <message>
        <source>An npz file cannot hold a feed without items. Remove &quot;%1&quot; instead.</source>
        <translation>Eine npz-Datei kann keinen Feed ohne Samples enthalten. Entfernen Sie stattdessen „%1“.</translation>
    </message>
    <message>
        <source>This edit is for models, and %1 is none.</source>
        <translation>Diese Änderung gilt für Modelle, und %1 ist keines.</translation>
    </message>
    <message>
        <source>There is no node &quot;%1&quot;. &quot;info --nodes&quot; lists them.</source>
        <translation>Es gibt keinen Knoten „%1“. „info --nodes“ listet die Knoten auf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in another graph.</source>
        <translation>„%1“ liegt in einem anderen Graphen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a tensor of this graph nor values such as f32=0.5.</source>
        <translation>„%1“ ist weder ein Tensor dieses Graphen noch eine Wertangabe wie f32=0.5.</translation>
    </message>
    <message>
        <source>There is no tensor &quot;%1&quot;. &quot;info --nodes&quot; lists them.</source>
        <translation>Es gibt keinen Tensor „%1“. „info --nodes“ listet die Tensoren auf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no constant: a run computes its values.</source>
        <translation>„%1“ ist keine Konstante: Die Werte entstehen erst im Lauf.</translation>
    </message>
    <message>
        <source>A name must not be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Another tensor is named &quot;%1&quot; already.</source>
        <translation>Ein anderer Tensor heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>Of a model&apos;s own attributes, only &quot;description&quot; can be set.</source>
        <translation>Von den Attributen eines Modells kann nur „description“ gesetzt werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has blockwise scales. Edit its tensor of scales instead.</source>
        <translation>„%1“ hat blockweise Skalierungen. Bearbeiten Sie stattdessen den Tensor der Skalierungen.</translation>
    </message>
    <message>
        <source>There are %1 scales but %2 zero points.</source>
        <translation>Es gibt %1 Skalierungen, aber %2 Nullpunkte.</translation>
    </message>
    <message>
        <source>%1 scales do not fit axis %2 of the shape %3.</source>
        <translation>%1 Skalierungen passen nicht zu Achse %2 der Form %3.</translation>
    </message>
    <message>
        <source>A scale must be a number above 0.</source>
        <translation>Eine Skalierung muss eine Zahl über 0 sein.</translation>
    </message>
    <message>
        <source>%1 is out of range for %2.</source>
        <translation>%1 liegt außerhalb des Bereichs von %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no input; its shape follows from those of the inputs.</source>
        <translation>„%1“ ist keine Eingabe; die Form folgt aus denen der Eingaben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no size, and this format has no symbolic dimensions.</source>
        <translation>„%1“ ist keine Größe, und dieses Format kennt keine symbolischen Dimensionen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the only output. Add another one first.</source>
        <translation>„%1“ ist die einzige Ausgabe. Fügen Sie zuerst eine weitere hinzu.</translation>
    </message>
    <message>
        <source>Only a node with an input and one output can be bypassed.</source>
        <translation>Nur ein Knoten mit einer Eingabe und genau einer Ausgabe kann überbrückt werden.</translation>
    </message>
    <message>
        <source>The node has no input %1; it has %2, counted from 0.</source>
        <translation>Der Knoten hat keine Eingabe %1; er hat %2, gezählt ab 0.</translation>
    </message>
    <message>
        <source>No output of the part depends on &quot;%1&quot;.</source>
        <translation>Keine Ausgabe des Teils hängt von „%1“ ab.</translation>
    </message>
    <message>
        <source>Name the tensors at which the part starts or ends.</source>
        <translation>Nennen Sie die Tensoren, an denen der Teil beginnt oder endet.</translation>
    </message>
    <message>
        <source>Only ONNX models can move their weights to or from external data.</source>
        <translation>Nur ONNX-Modelle können ihre Gewichte in externe Daten oder zurück verschieben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot become an input: the model does not declare its type, and ONNX Runtime is missing or cannot infer it.</source>
        <translation>„%1“ kann keine Eingabe werden: Das Modell deklariert den Typ nicht, und ONNX Runtime fehlt oder kann ihn nicht ableiten.</translation>
    </message>
    <message>
        <source>Without ONNX Runtime, the shapes after the edit are not inferred again.</source>
        <translation>Ohne ONNX Runtime werden die Formen nach der Änderung nicht neu abgeleitet.</translation>
    </message>
    <message>
        <source>The rank of the output &quot;%1&quot; cannot be inferred. It runs, but ONNX&apos;s checker asks for a shape.</source>
        <translation>Der Rang der Ausgabe „%1“ lässt sich nicht ableiten. Das Modell läuft, aber der ONNX-Checker verlangt eine Form.</translation>
    </message>
    <message>
        <source>In ONNX, scales are operands of nodes such as QuantizeLinear. Insert or remove such a node to give &quot;%1&quot; a scale, or to take it away.</source>
        <translation>In ONNX sind Skalierungen Operanden von Knoten wie QuantizeLinear. Fügen Sie einen solchen Knoten ein oder entfernen Sie ihn, um „%1“ eine Skalierung zu geben oder zu nehmen.</translation>
    </message>
    <message>
        <source>This edit is for packages, and %1 is none.</source>
        <translation>Diese Änderung gilt für Pakete, und %1 ist keines.</translation>
    </message>
    <message>
        <source>The package has no input port %1.</source>
        <translation>Das Paket hat keinen Eingabeport %1.</translation>
    </message>
    <message>
        <source>The package has no output port %1.</source>
        <translation>Das Paket hat keinen Ausgabeport %1.</translation>
    </message>
    <message>
        <source>%1 is not a TFLite or circle model.</source>
        <translation>%1 ist kein TFLite- oder circle-Modell.</translation>
    </message>
    <message>
        <source>The package has no model %1.</source>
        <translation>Das Paket hat kein Modell %1.</translation>
    </message>
    <message>
        <source>That would make a model depend on its own output.</source>
        <translation>Dadurch hinge ein Modell von seiner eigenen Ausgabe ab.</translation>
    </message>
    <message>
        <source>No edge leads from %1 to %2.</source>
        <translation>Keine Kante führt von %1 nach %2.</translation>
    </message>
    <message>
        <source>Splitting takes a single model, and the tensors at which to cut it.</source>
        <translation>Das Aufteilen braucht ein einzelnes Modell und die Tensoren, an denen geschnitten wird.</translation>
    </message>
    <message>
        <source>A model is split at what the nodes of its main graph compute, and &quot;%1&quot; is not that.</source>
        <translation>Ein Modell wird an Ergebnissen der Knoten seines Hauptgraphen geteilt, und „%1“ ist keines.</translation>
    </message>
    <message>
        <source>No node comes after the cut.</source>
        <translation>Nach dem Schnitt folgt kein Knoten.</translation>
    </message>
    <message>
        <source>A test case needs a tensor for each of the %1 inputs and %2 outputs.</source>
        <translation>Ein Testfall braucht einen Tensor für jede der %1 Eingaben und %2 Ausgaben.</translation>
    </message>
    <message>
        <source>%1 is not between 0 and 4294967295.</source>
        <translation>%1 liegt nicht zwischen 0 und 4294967295.</translation>
    </message>
    <message>
        <source>There is no such field. Use one of %1.</source>
        <translation>Dieses Feld gibt es nicht. Verwenden Sie eines von %1.</translation>
    </message>
    <message>
        <source>A program goes by its number.</source>
        <translation>Ein Programm wird durch seine Nummer bezeichnet.</translation>
    </message>
    <message>
        <source>An anchor is an INPUT or an OUTPUT.</source>
        <translation>Ein Anker ist ein INPUT oder ein OUTPUT.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no name of its own. Metadata is named after its executable.</source>
        <translation>„%1“ hat keinen eigenen Namen. Metadaten heißen wie ihr Executable.</translation>
    </message>
    <message>
        <source>An anchor needs a name.</source>
        <translation>Ein Anker braucht einen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is compressed by an unknown codec, which cannot be undone.</source>
        <translation>„%1“ ist mit einem unbekannten Codec komprimiert und kann nicht entpackt werden.</translation>
    </message>
    <message>
        <source>Executables</source>
        <translation>Executables</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Feeds</translation>
    </message>
    <message>
        <source>Opaque blobs</source>
        <translation>Opake Blobs</translation>
    </message>
    <message>
        <source>Unknown blobs</source>
        <translation>Unbekannte Blobs</translation>
    </message>
    <message>
        <source>A PopEF feed cannot have %1 items.</source>
        <translation>Ein PopEF-Feed kann nicht %1 Samples haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no tensor, feed or blob.</source>
        <translation>„%1“ ist kein Tensor, Feed oder Blob.</translation>
    </message>
    <message>
        <source>A package holds TFLite and circle models only, and %1 is neither.</source>
        <translation>Ein Paket enthält nur TFLite- und circle-Modelle, und %1 ist keines von beiden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no metadata and no model of a package. A tensor goes with its node, or by pruning.</source>
        <translation>„%1“ gehört nicht zu den Metadaten und ist kein Modell eines Pakets. Ein Tensor verschwindet mit seinem Knoten oder beim Entfernen von Unbenutztem.</translation>
    </message>
    <message>
        <source>Values from %1 to %2 are out of range for %3.</source>
        <translation>Werte von %1 bis %2 liegen außerhalb des Bereichs von %3.</translation>
    </message>
    <message>
        <source>NaN and infinity are not values of type %1.</source>
        <translation>NaN und Unendlich sind keine Werte des Typs %1.</translation>
    </message>
    <message>
        <source>That would store %1, which is out of range for %2.</source>
        <translation>Das würde %1 speichern, was außerhalb des Bereichs von %2 liegt.</translation>
    </message>
    <message>
        <source>A tensor with blockwise scales is edited by its stored values, or by its tensor of scales.</source>
        <translation>Ein Tensor mit blockweisen Skalierungen wird über seine gespeicherten Werte oder den Tensor seiner Skalierungen bearbeitet.</translation>
    </message>
    <message>
        <source>Values of type %1 cannot be scaled.</source>
        <translation>Werte des Typs %1 können nicht skaliert werden.</translation>
    </message>
    <message>
        <source>Reshaping would lose the scales of its channels or blocks. Convert it to a float type first.</source>
        <translation>Beim Umformen gingen die Skalierungen der Kanäle oder Blöcke verloren. Konvertieren Sie zuerst in einen Float-Typ.</translation>
    </message>
    <message>
        <source>%1 cannot be converted to %2.</source>
        <translation>%1 kann nicht in %2 konvertiert werden.</translation>
    </message>
    <message>
        <source>Wrong shape: the data is %1, but the tensor is %2.</source>
        <translation>Falsche Form: Die Daten sind %1, der Tensor aber ist %2.</translation>
    </message>
    <message>
        <source>… (%1 in all)</source>
        <translation>… (%1 insgesamt)</translation>
    </message>
    <message>
        <source>subgraph %1</source>
        <translation>Subgraph %1</translation>
    </message>
    <message>
        <source>A sound of %1 Hz cannot be resampled to the model&apos;s %2 Hz.</source>
        <translation>Audio mit %1 Hz kann nicht auf die %2 Hz des Modells umgetastet werden.</translation>
    </message>
    <message>
        <source>The dimension &quot;%1&quot; ends too early.</source>
        <translation>Die Dimension „%1“ endet zu früh.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a dimension or a type: &quot;%2&quot; is unexpected.</source>
        <translation>„%1“ ist weder Dimension noch Typ: „%2“ wird hier nicht erwartet.</translation>
    </message>
    <message>
        <source>The dimension &quot;%1&quot; is too large.</source>
        <translation>Die Dimension „%1“ ist zu groß.</translation>
    </message>
    <message>
        <source>The dimension &quot;%1&quot; has a division by zero.</source>
        <translation>Die Dimension „%1“ enthält eine Division durch null.</translation>
    </message>
    <message>
        <source>There is an empty dimension between two commas.</source>
        <translation>Zwischen zwei Kommas steht eine leere Dimension.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, / binds tighter than *, as in tract. Use parentheses to be sure.</source>
        <translation>In „%1“ bindet / stärker als *, wie in tract. Klammern machen es eindeutig.</translation>
    </message>
    <message>
        <source>The dimension &quot;%1&quot; is negative. Write _ for a size that is left open.</source>
        <translation>Die Dimension „%1“ ist negativ. Schreiben Sie _ für eine offene Größe.</translation>
    </message>
    <message>
        <source>Values of type %1 cannot be made up.</source>
        <translation>Werte des Typs %1 können nicht erzeugt werden.</translation>
    </message>
    <message>
        <source>Pixels scaled to 0..1</source>
        <translation>Pixel auf 0..1 skaliert</translation>
    </message>
    <message>
        <source>Pixels scaled to -1..1</source>
        <translation>Pixel auf -1..1 skaliert</translation>
    </message>
    <message>
        <source>Pixels as 0..255</source>
        <translation>Pixel als 0..255</translation>
    </message>
    <message>
        <source>Pixel bytes as they are</source>
        <translation>Pixelbytes unverändert</translation>
    </message>
    <message>
        <source>Raw pixel bytes take no mean or standard deviation.</source>
        <translation>Rohe Pixelbytes nehmen weder Mittelwert noch Standardabweichung an.</translation>
    </message>
    <message>
        <source>%1, then standardised</source>
        <translation>%1, dann standardisiert</translation>
    </message>
    <message numerus="yes">
        <source>%1 means or standard deviations are given for an input of %n channel(s).</source>
        <translation>
            <numerusform>Für eine Eingabe mit %n Kanal sind %1 Mittelwerte oder Standardabweichungen angegeben.</numerusform>
            <numerusform>Für eine Eingabe mit %n Kanälen sind %1 Mittelwerte oder Standardabweichungen angegeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>An image does not fit %1, which has no height and width with 1, 3 or 4 channels.</source>
        <translation>Ein Bild passt nicht zu %1, da Höhe und Breite mit 1, 3 oder 4 Kanälen fehlen.</translation>
    </message>
    <message>
        <source>A standard deviation must not be 0.</source>
        <translation>Eine Standardabweichung darf nicht 0 sein.</translation>
    </message>
    <message>
        <source>A feed of %1 items</source>
        <translation>Ein Feed aus %1 Samples</translation>
    </message>
    <message>
        <source>There are %1 values, but %2 needs %3.</source>
        <translation>Es gibt %1 Werte, aber %2 braucht %3.</translation>
    </message>
    <message>
        <source>There are %1 bytes, but %2 needs %3.</source>
        <translation>Es gibt %1 Bytes, aber %2 braucht %3.</translation>
    </message>
    <message>
        <source>%1 is not a value of type %2. Choose Convert (--convert) if these are real values.</source>
        <translation>%1 ist kein Wert des Typs %2. Wählen Sie Konvertieren (--convert), wenn dies reelle Werte sind.</translation>
    </message>
    <message>
        <source>Give the input another shape (--input-shape) if the model allows it.</source>
        <translation>Geben Sie der Eingabe eine andere Form (--input-shape), falls das Modell es erlaubt.</translation>
    </message>
    <message>
        <source>Take its first axis as a feed (--feed) to run the items in turn.</source>
        <translation>Nehmen Sie die erste Achse als Feed (--feed), um die Samples nacheinander auszuführen.</translation>
    </message>
    <message>
        <source>Its axes seem to be in another order, such as NCHW for NHWC.</source>
        <translation>Die Achsen scheinen anders angeordnet zu sein, etwa NCHW statt NHWC.</translation>
    </message>
    <message>
        <source>Wrong shape: the data is %1, but the input is %2. %3</source>
        <translation>Falsche Form: Die Daten sind %1, die Eingabe aber ist %2. %3</translation>
    </message>
    <message>
        <source>Wrong type: the data is %1, but the input is %2. Choose Convert (--convert) to use its real values.</source>
        <translation>Falscher Typ: Die Daten sind %1, die Eingabe aber ist %2. Wählen Sie Konvertieren (--convert), um ihre reellen Werte zu verwenden.</translation>
    </message>
    <message numerus="yes">
        <source>Cut into %n window(s)</source>
        <translation>
            <numerusform>In %n Fenster geteilt</numerusform>
            <numerusform>In %n Fenster geteilt</numerusform>
        </translation>
    </message>
    <message>
        <source>The feed &quot;%1&quot; has no items.</source>
        <translation>Der Feed „%1“ hat keine Samples.</translation>
    </message>
    <message>
        <source>Real values, quantised to %1</source>
        <translation>Reelle Werte, quantisiert nach %1</translation>
    </message>
    <message>
        <source>Converted from %1</source>
        <translation>Konvertiert aus %1</translation>
    </message>
    <message>
        <source>item %1 of %2</source>
        <translation>Sample %1 von %2</translation>
    </message>
    <message>
        <source>%1 holds %2 tensors. Name one, as in %1:%3.</source>
        <translation>%1 enthält %2 Tensoren. Nennen Sie einen, etwa %1:%3.</translation>
    </message>
    <message>
        <source>Wrong type: %1 is given, but the input is %2.</source>
        <translation>Falscher Typ: %1 ist angegeben, die Eingabe aber ist %2.</translation>
    </message>
    <message>
        <source>It is a %1, and only tensors can be given.</source>
        <translation>Der Typ ist %1, aber nur Tensoren können übergeben werden.</translation>
    </message>
    <message>
        <source>The model declares no shape for it. Give one (--input-shape), or data.</source>
        <translation>Das Modell deklariert dafür keine Form. Geben Sie eine an (--input-shape), oder Daten.</translation>
    </message>
    <message>
        <source>No data gives the size of %1. Set it, as in --set %2=8.</source>
        <translation>Keine Daten bestimmen die Größe von %1. Setzen Sie sie, etwa mit --set %2=8.</translation>
    </message>
    <message>
        <source>input &quot;%1&quot;</source>
        <translation>Eingabe „%1“</translation>
    </message>
    <message>
        <source>The type %1 must come last, after the dimensions.</source>
        <translation>Der Typ %1 muss zuletzt stehen, nach den Dimensionen.</translation>
    </message>
    <message>
        <source>The shape %1 has two unknown dimensions; only one can be deduced.</source>
        <translation>Die Form %1 hat zwei unbekannte Dimensionen; nur eine lässt sich ableiten.</translation>
    </message>
    <message>
        <source>The shape %1 needs %2 values, but there are %3.</source>
        <translation>Die Form %1 braucht %2 Werte, es gibt aber %3.</translation>
    </message>
    <message>
        <source>In the shape %1, an unknown dimension cannot be deduced beside a 0.</source>
        <translation>In der Form %1 lässt sich eine unbekannte Dimension neben einer 0 nicht ableiten.</translation>
    </message>
    <message>
        <source>The shape %1 needs a multiple of %2 values, but there are %3.</source>
        <translation>Die Form %1 braucht ein Vielfaches von %2 Werten, es gibt aber %3.</translation>
    </message>
    <message>
        <source>The data has the shape %1, which does not fit %2.</source>
        <translation>Die Daten haben die Form %1, die nicht zu %2 passt.</translation>
    </message>
    <message>
        <source>The data has the shape %1, which does not fit %2 with %3.</source>
        <translation>Die Daten haben die Form %1, die mit %3 nicht zu %2 passt.</translation>
    </message>
    <message>
        <source>A file must follow the @.</source>
        <translation>Auf das @ muss eine Datei folgen.</translation>
    </message>
    <message>
        <source>Giving values needs a type, as in 2,f32=1,2.</source>
        <translation>Werte brauchen einen Typ, etwa 2,f32=1,2.</translation>
    </message>
    <message>
        <source>Giving values needs a numeric shape, but it has &quot;%1&quot;.</source>
        <translation>Werte brauchen eine Form aus Zahlen, diese enthält aber „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a symbol and a size, such as S=8.</source>
        <translation>„%1“ ist kein Symbol mit Größe wie S=8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one number, or one for each channel. Write decimals with a point.</source>
        <translation>„%1“ muss eine Zahl oder eine je Kanal sein. Schreiben Sie Dezimalzahlen mit Punkt.</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>1 Knoten</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 Knoten</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>ein %1</translation>
    </message>
    <message>
        <source>out %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>package input %1</source>
        <translation>Paketeingabe %1</translation>
    </message>
    <message>
        <source>package output %1</source>
        <translation>Paketausgabe %1</translation>
    </message>
    <message>
        <source>↳ %1 more</source>
        <translation>↳ %1 weitere</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>one of %1 alike</source>
        <translation>einer von %1 gleichen</translation>
    </message>
    <message>
        <source>element %1 of item %2</source>
        <translation>Element %1 von Sample %2</translation>
    </message>
    <message numerus="yes">
        <source>The model has only %n input(s).</source>
        <translation>
            <numerusform>Das Modell hat nur %n Eingabe.</numerusform>
            <numerusform>Das Modell hat nur %n Eingaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no input &quot;%1&quot;. The model has: %2.</source>
        <translation>Es gibt keine Eingabe „%1“. Das Modell hat: %2.</translation>
    </message>
    <message>
        <source>%1 instead of %2 at %3</source>
        <translation>%1 statt %2 bei %3</translation>
    </message>
    <message>
        <source>it is %1, but %2 is expected</source>
        <translation>es ist %1, erwartet wird aber %2</translation>
    </message>
    <message>
        <source>%1 items were run, but only %2 are expected</source>
        <translation>%1 Samples wurden ausgeführt, aber nur %2 werden erwartet</translation>
    </message>
    <message>
        <source>item %1: </source>
        <translation>Sample %1: </translation>
    </message>
    <message>
        <source>largest difference %1</source>
        <translation>größte Differenz %1</translation>
    </message>
    <message>
        <source>%1 of %2 values differ, by up to %3; first: %4</source>
        <translation>%1 von %2 Werten weichen ab, um bis zu %3; zuerst: %4</translation>
    </message>
    <message>
        <source>the run did not reach it</source>
        <translation>der Lauf kam nicht so weit</translation>
    </message>
    <message>
        <source>%1 has no tensor for any output, such as &quot;%2&quot;, so nothing can be checked.</source>
        <translation>%1 hat für keine Ausgabe, etwa „%2“, einen Tensor; daher kann nichts geprüft werden.</translation>
    </message>
    <message>
        <source>Line %1 (&quot;%2&quot;) does not start with an index of its own, as the other lines do.</source>
        <translation>Zeile %1 („%2“) beginnt anders als die übrigen nicht mit einem eigenen Index.</translation>
    </message>
    <message>
        <source>This is not a text file with one label on each line.</source>
        <translation>Dies ist keine Textdatei mit einem Label je Zeile.</translation>
    </message>
    <message>
        <source>The file holds no labels.</source>
        <translation>Die Datei enthält keine Labels.</translation>
    </message>
    <message>
        <source>There are %1 labels for %2 classes, so names may be shifted. Check for a title line or a missing background class.</source>
        <translation>Es gibt %1 Labels für %2 Klassen, daher können die Namen verschoben sein. Prüfen Sie auf eine Titelzeile oder eine fehlende Hintergrundklasse.</translation>
    </message>
    <message>
        <source>Some labels are not valid UTF-8. Save the file as UTF-8.</source>
        <translation>Einige Labels sind kein gültiges UTF-8. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>%1 cannot be run: %2</source>
        <translation>%1 kann nicht ausgeführt werden: %2</translation>
    </message>
    <message>
        <source>There is no signature &quot;%1&quot;: the model has none.</source>
        <translation>Es gibt keine Signatur „%1“: Das Modell hat keine.</translation>
    </message>
    <message>
        <source>There is no signature &quot;%1&quot;. The model has: %2.</source>
        <translation>Es gibt keine Signatur „%1“. Das Modell hat: %2.</translation>
    </message>
    <message>
        <source>%1 holds no model that can be run.</source>
        <translation>%1 enthält kein ausführbares Modell.</translation>
    </message>
    <message>
        <source>A package has no signatures: it runs as its MANIFEST wires it.</source>
        <translation>Ein Paket hat keine Signaturen: Es läuft so, wie sein MANIFEST es verbindet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an item or a range of items, such as 3 or 3..7.</source>
        <translation>„%1“ ist kein Sample und kein Sample-Bereich wie 3 oder 3..7.</translation>
    </message>
    <message>
        <source>Items %1 to %2 cannot be run: the inputs have items 0 to %3.</source>
        <translation>Die Samples %1 bis %2 können nicht ausgeführt werden: Die Eingaben haben die Samples 0 bis %3.</translation>
    </message>
    <message>
        <source>An override takes one tensor, but this is a feed of %1 items.</source>
        <translation>Eine Überschreibung nimmt einen Tensor, dies ist aber ein Feed aus %1 Samples.</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not saved: its shape changes from pass to pass.</source>
        <translation>„%1“ wird nicht gespeichert: Die Form ändert sich von Durchlauf zu Durchlauf.</translation>
    </message>
    <message>
        <source>%1 scales do not fit the shape %2.</source>
        <translation>%1 Skalierungen passen nicht zur Form %2.</translation>
    </message>
    <message>
        <source>Elements of type %1 are not numbers.</source>
        <translation>Elemente des Typs %1 sind keine Zahlen.</translation>
    </message>
    <message>
        <source>Values cannot be converted to %1.</source>
        <translation>Werte können nicht in %1 konvertiert werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of type %2.</source>
        <translation>„%1“ ist kein Wert des Typs %2.</translation>
    </message>
    <message>
        <source>Item %1 is %2 but item 0 is %3, so the feed cannot be taken as one tensor.</source>
        <translation>Sample %1 ist %2, Sample 0 aber %3; daher kann der Feed nicht als ein Tensor gelten.</translation>
    </message>
    <message>
        <source>A scalar has no axis to step along.</source>
        <translation>Ein Skalar hat keine Achse zum Durchlaufen.</translation>
    </message>
    <message>
        <source>GGML blocks hold neither NaN and infinity, nor values whose scale is past float16.</source>
        <translation>GGML-Blöcke fassen weder NaN und Unendlich noch Werte, deren Skalierung float16 übersteigt.</translation>
    </message>
    <message>
        <source>GGML blocks hold 32 values each, which the shape %1 does not fill.</source>
        <translation>GGML-Blöcke fassen je 32 Werte, und die Form %1 füllt sie nicht.</translation>
    </message>
    <message>
        <source>The shape %1 has a negative dimension.</source>
        <translation>Die Form %1 hat eine negative Dimension.</translation>
    </message>
    <message>
        <source>The slice is not inside the shape %1.</source>
        <translation>Der Slice liegt nicht innerhalb der Form %1.</translation>
    </message>
    <message>
        <source>This %1 tensor has no values to read.</source>
        <translation>Dieser Tensor (%1) hat keine lesbaren Werte.</translation>
    </message>
    <message>
        <source>%1 elements from position %2 are not inside the shape %3.</source>
        <translation>%1 Elemente ab Position %2 liegen nicht innerhalb der Form %3.</translation>
    </message>
    <message>
        <source>This tensor does not hold strings.</source>
        <translation>Dieser Tensor enthält keine Strings.</translation>
    </message>
    <message>
        <source>The shape %1 has %2 elements, but %3 has %4.</source>
        <translation>Die Form %1 hat %2 Elemente, %3 aber %4.</translation>
    </message>
    <message>
        <source>The shape %1 has no axis %2.</source>
        <translation>Die Form %1 hat keine Achse %2.</translation>
    </message>
    <message>
        <source>%1 is not an order of the axes of %2.</source>
        <translation>%1 ist keine Reihenfolge der Achsen von %2.</translation>
    </message>
    <message>
        <source>%1, or %2% of the peak</source>
        <translation>%1, also %2% der Spitze</translation>
    </message>
    <message>
        <source>%1, or %2% of the graph&apos;s</source>
        <translation>%1, also %2% des Graphen</translation>
    </message>
    <message>
        <source>All activations that are alive while the node runs</source>
        <translation>Alle Aktivierungen, die im Speicher liegen, während der Knoten läuft</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Wird rückgängig gemacht</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>Wird wiederholt</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>Letzter Lauf</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>main graph</source>
        <translation>Hauptgraph</translation>
    </message>
    <message>
        <source>not declared</source>
        <translation>nicht deklariert</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>und weitere</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>all 0</source>
        <translation>alle 0</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>Nullpunkt</translation>
    </message>
    <message>
        <source>Real range</source>
        <translation>Wertebereich</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>Skalar</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>feed</source>
        <translation>Feed</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>blob</source>
        <translation>Blob</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Same executable</source>
        <translation>Gleiches Executable</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Defined in</source>
        <translation>Definiert in</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Used inside its subgraphs</source>
        <translation>In seinen Subgraphen verwendet</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>Aufrufer</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>With all subgraphs</source>
        <translation>Mit allen Subgraphen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>graph %1 of %2</source>
        <translation>Graph %1 von %2</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Dies ist kein regulärer Ausdruck: %1.</translation>
    </message>
    <message>
        <source>Row %1 of the pasted block has %2 cells, but the first has %3.</source>
        <translation>Zeile %1 des eingefügten Blocks hat %2 Zellen, die erste aber %3.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>%1 has not been saved yet.</source>
        <translation>%1 wurde noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>No open file has a node or tensor &quot;%1&quot;.</source>
        <translation>Keine geöffnete Datei hat einen Knoten oder Tensor „%1“.</translation>
    </message>
    <message>
        <source>The file that this was read from is no longer at hand.</source>
        <translation>Die Datei, aus der dies gelesen wurde, ist nicht mehr verfügbar.</translation>
    </message>
    <message>
        <source>The format &quot;%1&quot; cannot be saved.</source>
        <translation>Das Format „%1“ kann nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>the numpy type %1 of &quot;%2&quot;</source>
        <translation>der numpy-Typ %1 von „%2“</translation>
    </message>
    <message>
        <source>the big-endian byte order of &quot;%1&quot;</source>
        <translation>die Big-Endian-Bytereihenfolge von „%1“</translation>
    </message>
    <message>
        <source>the Fortran order of &quot;%1&quot;</source>
        <translation>die Fortran-Anordnung von „%1“</translation>
    </message>
    <message>
        <source>the zip archive&apos;s comments</source>
        <translation>die Kommentare des Zip-Archivs</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot;, since the tensor is named after its file</source>
        <translation>der Name „%1“, da der Tensor wie seine Datei heißt</translation>
    </message>
    <message>
        <source>the table&apos;s titles, comments and columns of text</source>
        <translation>die Titel, Kommentare und Textspalten der Tabelle</translation>
    </message>
    <message>
        <source>the file&apos;s own separators, line ends or way of writing numbers</source>
        <translation>die Trennzeichen, Zeilenenden oder Zahlenschreibweise der Datei</translation>
    </message>
    <message>
        <source>the shape %1, since a table has only rows and columns</source>
        <translation>die Form %1, da eine Tabelle nur Zeilen und Spalten hat</translation>
    </message>
    <message>
        <source>the scales of &quot;%1&quot;</source>
        <translation>die Skalierungen von „%1“</translation>
    </message>
    <message>
        <source>any references to &quot;%1&quot;, which is stored anew</source>
        <translation>alle Verweise auf „%1“, das neu gespeichert wird</translation>
    </message>
    <message>
        <source>the fixed width of the strings in &quot;%1&quot;</source>
        <translation>die feste Breite der Strings in „%1“</translation>
    </message>
    <message>
        <source>the fill value of &quot;%1&quot;</source>
        <translation>der Füllwert von „%1“</translation>
    </message>
    <message>
        <source>the %1 filter of &quot;%2&quot;</source>
        <translation>der Filter %1 von „%2“</translation>
    </message>
    <message>
        <source>the names of the numbers in &quot;%1&quot;</source>
        <translation>die Namen der Zahlen in „%1“</translation>
    </message>
    <message>
        <source>the links between &quot;%1&quot; and its dimension scales</source>
        <translation>die Verknüpfungen zwischen „%1“ und seinen Dimensionsskalen</translation>
    </message>
    <message>
        <source>the damaged end of the file</source>
        <translation>das beschädigte Ende der Datei</translation>
    </message>
    <message>
        <source>the fields of &quot;%1&quot; that are newer than Netloupe</source>
        <translation>die Felder von „%1“, die neuer als Netloupe sind</translation>
    </message>
    <message>
        <source>A PopEF file needs at least one blob.</source>
        <translation>Eine PopEF-Datei braucht mindestens einen Blob.</translation>
    </message>
    <message>
        <source>%1: This is not a regular file.</source>
        <translation>%1: Dies ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads outside the folder, so it is not read.</source>
        <translation>„%1“ führt aus dem Ordner hinaus und wird daher nicht gelesen.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is missing.</source>
        <translation>Die Datei „%1“ fehlt.</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>der Ordner kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>The compressed data is damaged or cut short after %1 bytes.</source>
        <translation>Die komprimierten Daten sind nach %1 Bytes beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 compressed bytes cannot hold the %2 bytes that they claim.</source>
        <translation>%1 komprimierte Bytes können die angegebenen %2 Bytes nicht enthalten.</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>es ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>sie ist schreibgeschützt</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Strings are not numbers.</source>
        <translation>Strings sind keine Zahlen.</translation>
    </message>
    <message>
        <source>%1 needs %2 bytes, but there are only %3. The file may be cut short.</source>
        <translation>%1 braucht %2 Bytes, es gibt aber nur %3. Die Datei ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The file has %1, but text of this kind is read up to %2.</source>
        <translation>Die Datei hat %1, Text dieser Art wird aber nur bis %2 gelesen.</translation>
    </message>
    <message>
        <source>The data is damaged or cut short: %1 does not lie within its %2 bytes.</source>
        <translation>Die Daten sind beschädigt oder abgeschnitten: %1 liegt nicht innerhalb ihrer %2 Bytes.</translation>
    </message>
    <message>
        <source>The model&apos;s tables and options would pass 2 GiB.</source>
        <translation>Die Tabellen und Optionen des Modells würden 2 GiB überschreiten.</translation>
    </message>
    <message>
        <source>That format has no %1.</source>
        <translation>Dieses Format kennt %1 nicht.</translation>
    </message>
    <message>
        <source>Its values are stored in other files, which are not followed.</source>
        <translation>Die Werte liegen in anderen Dateien, denen nicht gefolgt wird.</translation>
    </message>
    <message>
        <source>It needs the HDF5 filter &quot;%1&quot; (number %2), which is not installed. HDF5_PLUGIN_PATH names the folder of filters.</source>
        <translation>Der HDF5-Filter „%1“ (Nummer %2) wird benötigt, ist aber nicht installiert. HDF5_PLUGIN_PATH nennt den Ordner der Filter.</translation>
    </message>
    <message>
        <source>ONE, raw records</source>
        <translation>ONE, Roh-Records</translation>
    </message>
    <message>
        <source>The records are not numbered from 0 without gaps, which ONE&apos;s tools need.</source>
        <translation>Die Records sind nicht lückenlos ab 0 nummeriert, wie es die Werkzeuge von ONE verlangen.</translation>
    </message>
    <message>
        <source>This is not an HDF5 file: it lacks the signature.</source>
        <translation>Dies ist keine HDF5-Datei: Die Signatur fehlt.</translation>
    </message>
    <message>
        <source>It is a link to %1, and links to other files are not followed.</source>
        <translation>Dies ist ein Link auf %1, und Links auf andere Dateien wird nicht gefolgt.</translation>
    </message>
    <message>
        <source>It is a link to %1, which leads to nothing in this file.</source>
        <translation>Dies ist ein Link auf %1, der in dieser Datei ins Leere führt.</translation>
    </message>
    <message>
        <source>An HDF5 string cannot hold a zero byte. Write an npz file instead.</source>
        <translation>Ein HDF5-String kann kein Nullbyte enthalten. Schreiben Sie stattdessen eine npz-Datei.</translation>
    </message>
    <message>
        <source>The positions would shift: %1</source>
        <translation>Die Positionen würden verrutschen: %1</translation>
    </message>
    <message>
        <source>HDF5 reports: %1.</source>
        <translation>HDF5 meldet: %1.</translation>
    </message>
    <message>
        <source>It is damaged, or in a format newer than HDF5 %1.%2; h5py writes an older one unless it is given libver.</source>
        <translation>Die Datei ist beschädigt oder in einem neueren Format als HDF5 %1.%2; h5py schreibt ein älteres, sofern libver nicht angegeben ist.</translation>
    </message>
    <message>
        <source>Lists of variable length are not read.</source>
        <translation>Listen variabler Länge werden nicht gelesen.</translation>
    </message>
    <message>
        <source>References to other objects are not read.</source>
        <translation>Verweise auf andere Objekte werden nicht gelesen.</translation>
    </message>
    <message>
        <source>This HDF5 type is not read.</source>
        <translation>Dieser HDF5-Typ wird nicht gelesen.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, BMP, GIF, TIFF, WebP or PNM image.</source>
        <translation>Dies ist kein PNG-, JPEG-, BMP-, GIF-, TIFF-, WebP- oder PNM-Bild.</translation>
    </message>
    <message>
        <source>The image is damaged or cut short.</source>
        <translation>Das Bild ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The image has another size than its header says.</source>
        <translation>Das Bild hat eine andere Größe, als sein Header angibt.</translation>
    </message>
    <message>
        <source>The folder holds neither images nor the metadata/MANIFEST of an nnpackage.</source>
        <translation>Der Ordner enthält weder Bilder noch das metadata/MANIFEST eines nnpackage.</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1</source>
        <translation>Dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>Dies ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a single string, but onert reads only an array.</source>
        <translation>„%1“ ist ein einzelner String, onert liest aber nur ein Array.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an array of strings.</source>
        <translation>„%1“ muss ein Array aus Strings sein.</translation>
    </message>
    <message>
        <source>It lists no models under the key &quot;models&quot;.</source>
        <translation>Unter dem Schlüssel „models“ stehen keine Modelle.</translation>
    </message>
    <message>
        <source>&quot;model-connect&quot; must be an array of objects with &quot;from&quot; and &quot;to&quot;.</source>
        <translation>„model-connect“ muss ein Array aus Objekten mit „from“ und „to“ sein.</translation>
    </message>
    <message>
        <source>(more files are not listed)</source>
        <translation>(weitere Dateien sind nicht aufgelistet)</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>%1: The model is %2, but onert would load it as &quot;%3&quot;.</source>
        <translation>%1: Das Modell ist %2, onert würde es aber als „%3“ laden.</translation>
    </message>
    <message>
        <source>Inside %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>An edge leads from the only model to itself.</source>
        <translation>Eine Kante führt vom einzigen Modell zu ihm selbst.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in &quot;%2&quot;: %3</source>
        <translation>„%1“ in „%2“: %3</translation>
    </message>
    <message>
        <source>It is not three numbers, as in model:subgraph:position.</source>
        <translation>Das sind keine drei Zahlen wie in Modell:Subgraph:Position.</translation>
    </message>
    <message>
        <source>There is no model %1; they count from 0.</source>
        <translation>Es gibt kein Modell %1; gezählt wird ab 0.</translation>
    </message>
    <message>
        <source>%1 has no subgraph %2.</source>
        <translation>%1 hat keinen Subgraphen %2.</translation>
    </message>
    <message>
        <source>%1 has no input %2.</source>
        <translation>%1 hat keine Eingabe %2.</translation>
    </message>
    <message>
        <source>%1 has no output %2.</source>
        <translation>%1 hat keine Ausgabe %2.</translation>
    </message>
    <message>
        <source>The archive holds several packages: %1. Unpack it and open one.</source>
        <translation>Das Archiv enthält mehrere Pakete: %1. Entpacken Sie es und öffnen Sie eines.</translation>
    </message>
    <message>
        <source>This is not a zip archive: it does not start as one.</source>
        <translation>Dies ist kein Zip-Archiv: Der Anfang passt nicht dazu.</translation>
    </message>
    <message>
        <source>The model %1 is missing. Replace or remove it.</source>
        <translation>Das Modell %1 fehlt. Ersetzen oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>The stored test case no longer fits the package&apos;s inputs and outputs. Store it again.</source>
        <translation>Der gespeicherte Testfall passt nicht mehr zu den Ein- und Ausgaben des Pakets. Speichern Sie ihn erneut.</translation>
    </message>
    <message>
        <source>A package needs at least one model.</source>
        <translation>Ein Paket braucht mindestens ein Modell.</translation>
    </message>
    <message>
        <source>the comments in the MANIFEST</source>
        <translation>die Kommentare im MANIFEST</translation>
    </message>
    <message>
        <source>The npy header has &quot;%1&quot; for a dimension.</source>
        <translation>Der npy-Header nennt „%1“ als Dimension.</translation>
    </message>
    <message>
        <source>The npy header has a field without a type.</source>
        <translation>Der npy-Header hat ein Feld ohne Typ.</translation>
    </message>
    <message>
        <source>The numpy type &quot;%1&quot; is not supported.</source>
        <translation>Der numpy-Typ „%1“ wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>This is not an npy file: it does not start as one.</source>
        <translation>Dies ist keine npy-Datei: Der Anfang passt nicht dazu.</translation>
    </message>
    <message>
        <source>Version %1 of the npy format is not supported.</source>
        <translation>Version %1 des npy-Formats wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>It holds pickled Python objects, which are never loaded because that can run code.</source>
        <translation>Enthält gepickelte Python-Objekte, die nie geladen werden, weil dabei Code ausgeführt werden kann.</translation>
    </message>
    <message>
        <source>The file is cut short: the shape %1 needs %2 elements, but there are only %3.</source>
        <translation>Die Datei ist abgeschnitten: Die Form %1 braucht %2 Elemente, es gibt aber nur %3.</translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation>NumPy-Array</translation>
    </message>
    <message>
        <source>This zip archive holds neither npy arrays nor the metadata/MANIFEST of an nnpackage.</source>
        <translation>Dieses Zip-Archiv enthält weder npy-Arrays noch das metadata/MANIFEST eines nnpackage.</translation>
    </message>
    <message>
        <source>The npy header is damaged at character %1.</source>
        <translation>Der npy-Header ist bei Zeichen %1 beschädigt.</translation>
    </message>
    <message>
        <source>The npy header has no &quot;%1&quot;.</source>
        <translation>Im npy-Header fehlt „%1“.</translation>
    </message>
    <message>
        <source>Tensor &quot;%1&quot;: %2</source>
        <translation>Tensor „%1“: %2</translation>
    </message>
    <message>
        <source>Node %1 of &quot;%2&quot;: %3</source>
        <translation>Knoten %1 von „%2“: %3</translation>
    </message>
    <message>
        <source>The file has changed since it was opened. Reload it.</source>
        <translation>Die Datei wurde seit dem Öffnen geändert. Laden Sie sie neu.</translation>
    </message>
    <message>
        <source>The attribute &quot;%1&quot; holds a graph where none is expected.</source>
        <translation>Das Attribut „%1“ enthält einen Graphen, wo keiner erwartet wird.</translation>
    </message>
    <message>
        <source>ONNX metadata must be UTF-8 text, and &quot;%1&quot; is not.</source>
        <translation>ONNX-Metadaten müssen UTF-8-Text sein, und „%1“ ist keiner.</translation>
    </message>
    <message>
        <source>An ONNX file holds less than 2 GiB, but this one would have %1. Move the weights to external data.</source>
        <translation>Eine ONNX-Datei fasst weniger als 2 GiB, diese hätte aber %1. Lagern Sie die Gewichte in externe Daten aus.</translation>
    </message>
    <message>
        <source>An ONNX model has one main graph, but this file has %1.</source>
        <translation>Ein ONNX-Modell hat einen Hauptgraphen, diese Datei aber %1.</translation>
    </message>
    <message>
        <source>An ONNX file holds less than 2 GiB, but this one has %1. Larger models need external data.</source>
        <translation>Eine ONNX-Datei fasst weniger als 2 GiB, diese hat aber %1. Größere Modelle brauchen externe Daten.</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX-Modell</translation>
    </message>
    <message>
        <source>An edited model must be saved before it can be run.</source>
        <translation>Ein bearbeitetes Modell muss vor dem Ausführen gespeichert werden.</translation>
    </message>
    <message>
        <source>the link to training_info, which is kept as it is and may no longer fit the graph</source>
        <translation>der Bezug zu training_info, das unverändert bleibt und vielleicht nicht mehr zum Graphen passt</translation>
    </message>
    <message>
        <source>the bytes of tensor names that are not UTF-8</source>
        <translation>die Bytes von Tensornamen, die kein UTF-8 sind</translation>
    </message>
    <message>
        <source>The attribute &quot;%1&quot; cannot be set from text.</source>
        <translation>Das Attribut „%1“ kann nicht aus Text gesetzt werden.</translation>
    </message>
    <message>
        <source>The model&apos;s opsets have no operator &quot;%1&quot; that can be inserted.</source>
        <translation>Die Opsets des Modells haben keinen Operator „%1“, der eingefügt werden kann.</translation>
    </message>
    <message>
        <source>%1 has no attributes that can be set.</source>
        <translation>%1 hat keine setzbaren Attribute.</translation>
    </message>
    <message>
        <source>%1 has no attribute &quot;%2&quot; that can be set. It has: %3.</source>
        <translation>%1 hat kein setzbares Attribut „%2“. Verfügbar: %3.</translation>
    </message>
    <message>
        <source>It has no data type.</source>
        <translation>Der Datentyp fehlt.</translation>
    </message>
    <message>
        <source>This is not an ONNX TensorProto, or it is cut short. Other kinds of .pb file, such as TensorFlow graphs and ONNX sequences, are not read.</source>
        <translation>Dies ist kein ONNX-TensorProto, oder es ist abgeschnitten. Andere .pb-Dateien, etwa TensorFlow-Graphen und ONNX-Sequenzen, werden nicht gelesen.</translation>
    </message>
    <message>
        <source>A .pb file holds less than 2 GiB, but the tensor has %1.</source>
        <translation>Eine .pb-Datei fasst weniger als 2 GiB, der Tensor hat aber %1.</translation>
    </message>
    <message>
        <source>ONNX tensor</source>
        <translation>ONNX-Tensor</translation>
    </message>
    <message>
        <source>The number of stored values does not fit %1.</source>
        <translation>Die Anzahl der gespeicherten Werte passt nicht zu %1.</translation>
    </message>
    <message>
        <source>Index %1 of the sparse tensor is out of order or outside %2.</source>
        <translation>Index %1 des dünn besetzten Tensors ist falsch einsortiert oder liegt außerhalb von %2.</translation>
    </message>
    <message>
        <source>Tensors in segments are not read.</source>
        <translation>Tensoren in Segmenten werden nicht gelesen.</translation>
    </message>
    <message>
        <source>Its values are in &quot;%1&quot;, which a tensor inside another file cannot reach.</source>
        <translation>Die Werte liegen in „%1“, was ein Tensor innerhalb einer anderen Datei nicht erreichen kann.</translation>
    </message>
    <message>
        <source>The ONNX data type %1 is unknown.</source>
        <translation>Der ONNX-Datentyp %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>%1 bytes of raw data do not fit %2.</source>
        <translation>%1 Bytes Rohdaten passen nicht zu %2.</translation>
    </message>
    <message>
        <source>The indices, %1, do not fit %2 values in %3.</source>
        <translation>Die Indizes, %1, passen nicht zu %2 Werten in %3.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the file itself. Run &quot;git lfs pull&quot;.</source>
        <translation>Dies ist ein Git-LFS-Zeiger, nicht die Datei selbst. Führen Sie „git lfs pull“ aus.</translation>
    </message>
    <message>
        <source>This is a web page. The download may have gone wrong.</source>
        <translation>Dies ist eine Webseite. Der Download ist vielleicht fehlgeschlagen.</translation>
    </message>
    <message>
        <source>This is a gzip archive. Unpack it first.</source>
        <translation>Dies ist ein gzip-Archiv. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is in none of the formats that Netloupe reads: %1.</source>
        <translation>Die Datei hat keines der Formate, die Netloupe liest: %1.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; has values only in a run; it is not a constant.</source>
        <translation>%1: „%2“ hat nur in einem Lauf Werte; es ist keine Konstante.</translation>
    </message>
    <message>
        <source>%1: There is no tensor or blob &quot;%2&quot;. &quot;netloupe-cli info&quot; lists them.</source>
        <translation>%1: Es gibt keinen Tensor oder Blob „%2“. „netloupe-cli info“ listet sie auf.</translation>
    </message>
    <message>
        <source>%1: This names a tensor, but a whole file is needed.</source>
        <translation>%1: Dies bezeichnet einen Tensor, benötigt wird aber eine ganze Datei.</translation>
    </message>
    <message>
        <source>This is not a blob.</source>
        <translation>Dies ist kein Blob.</translation>
    </message>
    <message>
        <source>A spec is for raw bytes and blobs; this has a type and shape of its own.</source>
        <translation>Eine Spezifikation gilt für Rohbytes und Blobs; dies hat bereits Typ und Form.</translation>
    </message>
    <message>
        <source>Its data type, number %1, is unknown.</source>
        <translation>Der Datentyp, Nummer %1, ist unbekannt.</translation>
    </message>
    <message>
        <source>%1 needs %2 bytes, but the blob holds %3.</source>
        <translation>%1 braucht %2 Bytes, der Blob enthält aber %3.</translation>
    </message>
    <message>
        <source>compressed, unknown codec</source>
        <translation>komprimiert, unbekannter Codec</translation>
    </message>
    <message>
        <source>An executable runs only on an IPU, with the Poplar version that built it.</source>
        <translation>Ein Executable läuft nur auf einer IPU, mit der Poplar-Version, die es erstellt hat.</translation>
    </message>
    <message>
        <source>This is not a PopEF file: it does not start with a blob&apos;s header.</source>
        <translation>Dies ist keine PopEF-Datei: Sie beginnt nicht mit dem Header eines Blobs.</translation>
    </message>
    <message>
        <source>PopEF file</source>
        <translation>PopEF-Datei</translation>
    </message>
    <message>
        <source>Raw bytes need a spec with a numeric type, such as 1,224,224,3,f32 or _,i16.</source>
        <translation>Rohbytes brauchen eine Spezifikation mit numerischem Typ, etwa 1,224,224,3,f32 oder _,i16.</translation>
    </message>
    <message>
        <source>%1 bytes are not a whole number of %2 elements.</source>
        <translation>%1 Bytes ergeben keine ganze Zahl von %2-Elementen.</translation>
    </message>
    <message>
        <source>The temporary file %1 cannot be written: %2.</source>
        <translation>Die temporäre Datei %1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; is not supported.</source>
        <translation>Der Typ „%1“ wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>%1 needs %2 bytes, but its offsets are %3 and %4.</source>
        <translation>%1 braucht %2 Bytes, die Offsets sind aber %3 und %4.</translation>
    </message>
    <message>
        <source>This is not a safetensors file: it does not start with the length of a JSON header.</source>
        <translation>Dies ist keine safetensors-Datei: Sie beginnt nicht mit der Länge eines JSON-Headers.</translation>
    </message>
    <message>
        <source>The header is damaged at byte %1: %2.</source>
        <translation>Der Header ist bei Byte %1 beschädigt: %2.</translation>
    </message>
    <message>
        <source>The format keeps the key &quot;%1&quot; for itself.</source>
        <translation>Das Format reserviert den Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>Safetensors file</source>
        <translation>Safetensors-Datei</translation>
    </message>
    <message>
        <source>Saving keeps the format, %1, but .%2 names another. Use &quot;convert&quot; to change it.</source>
        <translation>Beim Speichern bleibt das Format %1 erhalten, .%2 nennt aber ein anderes. Verwenden Sie „convert“, um es zu ändern.</translation>
    </message>
    <message>
        <source>Saving would lose %1. Use --force to save all the same.</source>
        <translation>Beim Speichern ginge verloren: %1. Mit --force wird trotzdem gespeichert.</translation>
    </message>
    <message>
        <source>The sound cannot be read: %1</source>
        <translation>Die Audiodatei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The file is cut short: %1 of its %2 bytes are there.</source>
        <translation>Die Datei ist abgeschnitten: %1 ihrer %2 Bytes sind vorhanden.</translation>
    </message>
    <message>
        <source>Line %1 has no value and is passed over, as is any other such line.</source>
        <translation>Zeile %1 hat keinen Wert und wird übergangen, wie jede weitere solche Zeile.</translation>
    </message>
    <message>
        <source>Cells without a value are read as NaN: %1 in all, the first on line %2.</source>
        <translation>Zellen ohne Wert werden als NaN gelesen: insgesamt %1, die erste in Zeile %2.</translation>
    </message>
    <message>
        <source>There is no table of numbers in this file.</source>
        <translation>Diese Datei enthält keine Zahlentabelle.</translation>
    </message>
    <message>
        <source>Column %1 is left out, because it holds text such as &quot;%2&quot;.</source>
        <translation>Spalte %1 wird ausgelassen, weil sie Text wie „%2“ enthält.</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, but the table&apos;s rows have %3.</source>
        <translation>Zeile %1 hat %2 Zellen, die Zeilen der Tabelle aber %3.</translation>
    </message>
    <message>
        <source>Line %1, column %2: &quot;%3&quot; has another decimal mark than the numbers before it.</source>
        <translation>Zeile %1, Spalte %2: „%3“ hat ein anderes Dezimalzeichen als die Zahlen davor.</translation>
    </message>
    <message>
        <source>Line %1, column %2: &quot;%3&quot; is not a number.</source>
        <translation>Zeile %1, Spalte %2: „%3“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>A text tensor starts with its shape and a numeric type, such as 2,3,f32.</source>
        <translation>Ein Text-Tensor beginnt mit seiner Form und einem numerischen Typ, etwa 2,3,f32.</translation>
    </message>
    <message>
        <source>A table has two axes, so the shape %1 is written as rows of %2.</source>
        <translation>Eine Tabelle hat zwei Achsen, daher wird die Form %1 in Zeilen zu je %2 geschrieben.</translation>
    </message>
    <message>
        <source>Text tensor</source>
        <translation>Text-Tensor</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>TSV table</source>
        <translation>TSV-Tabelle</translation>
    </message>
    <message>
        <source>There is no buffer %1; the model has %2.</source>
        <translation>Es gibt keinen Puffer %1; das Modell hat %2.</translation>
    </message>
    <message>
        <source>The model does not say where external buffer %1 is.</source>
        <translation>Das Modell gibt nicht an, wo der externe Puffer %1 liegt.</translation>
    </message>
    <message>
        <source>Its values in &quot;%1&quot; have the unknown packing &quot;%2&quot;.</source>
        <translation>Die Werte in „%1“ haben die unbekannte Packung „%2“.</translation>
    </message>
    <message>
        <source>Its values are in &quot;%1&quot;, which a model inside another file cannot reach.</source>
        <translation>Die Werte liegen in „%1“, was ein Modell innerhalb einer anderen Datei nicht erreichen kann.</translation>
    </message>
    <message>
        <source>The buffer holds %1 strings, but the shape needs %2.</source>
        <translation>Der Puffer enthält %1 Strings, die Form braucht aber %2.</translation>
    </message>
    <message>
        <source>The sparsity parameters do not fit the shape or the stored values.</source>
        <translation>Die Sparsity-Parameter passen nicht zur Form oder zu den gespeicherten Werten.</translation>
    </message>
    <message>
        <source>The table is cut short.</source>
        <translation>Die Tabelle ist abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 bytes follow the table&apos;s last entry.</source>
        <translation>Auf den letzten Eintrag der Tabelle folgen %1 Bytes.</translation>
    </message>
    <message>
        <source>Attached files</source>
        <translation>Angehängte Dateien</translation>
    </message>
    <message>
        <source>Metadata &quot;%1&quot;</source>
        <translation>Metadaten „%1“</translation>
    </message>
    <message>
        <source>It lacks the identifier M001.</source>
        <translation>Die Kennung M001 fehlt.</translation>
    </message>
    <message>
        <source>The operator %1 is newer than this version of Netloupe.</source>
        <translation>Der Operator %1 ist neuer als diese Version von Netloupe.</translation>
    </message>
    <message>
        <source>The model has no subgraph.</source>
        <translation>Das Modell hat keinen Subgraphen.</translation>
    </message>
    <message>
        <source>There is no operator code %1; the model has %2.</source>
        <translation>Es gibt keinen Operatorcode %1; das Modell hat %2.</translation>
    </message>
    <message>
        <source>%1 is %2, but there is no such subgraph.</source>
        <translation>%1 ist %2, aber diesen Subgraphen gibt es nicht.</translation>
    </message>
    <message>
        <source>Its %1 include tensor %2, which does not exist.</source>
        <translation>Die Liste %1 enthält Tensor %2, den es nicht gibt.</translation>
    </message>
    <message>
        <source>The signature &quot;%1&quot; names a subgraph or tensor that does not exist.</source>
        <translation>Die Signatur „%1“ nennt einen Subgraphen oder Tensor, den es nicht gibt.</translation>
    </message>
    <message>
        <source>Subgraph %1</source>
        <translation>Subgraph %1</translation>
    </message>
    <message>
        <source>Node %1 of subgraph %2</source>
        <translation>Knoten %1 von Subgraph %2</translation>
    </message>
    <message>
        <source>This is not a TFLite or circle model: it lacks the identifier TFL3 or CIR0.</source>
        <translation>Dies ist kein TFLite- oder circle-Modell: Die Kennung TFL3 oder CIR0 fehlt.</translation>
    </message>
    <message>
        <source>Its type, number %1, is unknown.</source>
        <translation>Der Typ, Nummer %1, ist unbekannt.</translation>
    </message>
    <message>
        <source>The scales are not applied.</source>
        <translation>Die Skalierungen werden nicht angewendet.</translation>
    </message>
    <message>
        <source>Its values are compressed, by a method that is not published.</source>
        <translation>Die Werte sind mit einem unveröffentlichten Verfahren komprimiert.</translation>
    </message>
    <message>
        <source>Values of type %1 cannot be read.</source>
        <translation>Werte des Typs %1 können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Its buffer has %1 bytes, but %2 needs only %3.</source>
        <translation>Der Puffer hat %1 Bytes, %2 braucht aber nur %3.</translation>
    </message>
    <message>
        <source>It has %1 scales but %2 zero points.</source>
        <translation>Er hat %1 Skalierungen, aber %2 Nullpunkte.</translation>
    </message>
    <message>
        <source>It has a scale but no zero point, which is taken as 0.</source>
        <translation>Er hat eine Skalierung, aber keinen Nullpunkt; es wird 0 angenommen.</translation>
    </message>
    <message>
        <source>Its %1 scales do not fit axis %2 of the shape %3.</source>
        <translation>Seine %1 Skalierungen passen nicht zu Achse %2 der Form %3.</translation>
    </message>
    <message>
        <source>Its %1 scales are said to lie along axis %2 of the shape %3; they are read along axis %4.</source>
        <translation>Seine %1 Skalierungen liegen angeblich entlang Achse %2 der Form %3; sie werden entlang Achse %4 gelesen.</translation>
    </message>
    <message>
        <source>Tensor %1 is not a constant with a value for each of its %2 blocks.</source>
        <translation>Tensor %1 ist keine Konstante mit einem Wert für jeden seiner %2 Blöcke.</translation>
    </message>
    <message>
        <source>Tensor %1 &quot;%2&quot;: %3</source>
        <translation>Tensor %1 „%2“: %3</translation>
    </message>
    <message>
        <source>fields of %1 that are newer than this version of Netloupe</source>
        <translation>Felder von %1, die neuer als diese Version von Netloupe sind</translation>
    </message>
    <message>
        <source>The shape %1 has a dimension past 32 bits.</source>
        <translation>Die Form %1 hat eine Dimension über 32 Bit.</translation>
    </message>
    <message>
        <source>the metadata %1, which describes the graph as it was</source>
        <translation>die Metadaten %1, die den früheren Graphen beschreiben</translation>
    </message>
    <message>
        <source>the deprecated mark that channels come first</source>
        <translation>die veraltete Markierung, dass die Kanäle zuerst kommen</translation>
    </message>
    <message>
        <source>There is no built-in operator &quot;%1&quot;.</source>
        <translation>Es gibt keinen eingebauten Operator „%1“.</translation>
    </message>
    <message>
        <source>%1 has no option &quot;%2&quot;, and no other.%3</source>
        <translation>%1 hat keine Option „%2“ und auch keine andere.%3</translation>
    </message>
    <message>
        <source>%1 has no option &quot;%2&quot;. It has: %3.</source>
        <translation>%1 hat keine Option „%2“. Verfügbar: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; cannot be changed: it is stored with bytes or tables that cannot be typed.</source>
        <translation>Die Option „%1“ kann nicht geändert werden: Sie ist mit Bytes oder Tabellen gespeichert, die sich nicht eintippen lassen.</translation>
    </message>
    <message>
        <source>%1 does not use the option &quot;%2&quot;.</source>
        <translation>%1 verwendet die Option „%2“ nicht.</translation>
    </message>
    <message>
        <source>The attached files are in a zip64 archive, which cannot be moved.</source>
        <translation>Die angehängten Dateien liegen in einem zip64-Archiv, das nicht verschoben werden kann.</translation>
    </message>
    <message>
        <source>The model&apos;s compiled code cannot be moved.</source>
        <translation>Der kompilierte Code des Modells kann nicht verschoben werden.</translation>
    </message>
    <message>
        <source>Values of type %1 cannot be written.</source>
        <translation>Werte des Typs %1 können nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The attached files would lie past 4 GiB, where their archive cannot reach.</source>
        <translation>Die angehängten Dateien lägen jenseits von 4 GiB, wohin ihr Archiv nicht reicht.</translation>
    </message>
    <message>
        <source>%1 cannot be stored sparse.</source>
        <translation>%1 kann nicht dünn besetzt gespeichert werden.</translation>
    </message>
    <message>
        <source>The extension names no format that can be written. Use one of %1.</source>
        <translation>Die Endung nennt kein schreibbares Format. Verwenden Sie eine von %1.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is empty or used twice, so it is written as &quot;%2&quot;.</source>
        <translation>Der Schlüssel „%1“ ist leer oder doppelt und wird daher als „%2“ geschrieben.</translation>
    </message>
    <message>
        <source>There is nothing to write.</source>
        <translation>Es gibt nichts zu schreiben.</translation>
    </message>
    <message>
        <source>This format holds one tensor, but there are %1. Choose one, such as &quot;%2&quot;, or write an npz file.</source>
        <translation>Dieses Format fasst einen Tensor, es gibt aber %1. Wählen Sie einen, etwa „%2“, oder schreiben Sie eine npz-Datei.</translation>
    </message>
    <message>
        <source>The zip archive is damaged or cut short.</source>
        <translation>Das Zip-Archiv ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; is damaged: its checksum is wrong.</source>
        <translation>Der Eintrag „%1“ ist beschädigt: Seine Prüfsumme ist falsch.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; is encrypted.</source>
        <translation>Der Eintrag „%1“ ist verschlüsselt.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; is compressed by method %2; only stored and deflated members are read.</source>
        <translation>Der Eintrag „%1“ ist mit Methode %2 komprimiert; gelesen werden nur unkomprimierte und Deflate-Einträge.</translation>
    </message>
    <message>
        <source>The name &quot;%1…&quot; is too long for a zip archive.</source>
        <translation>Der Name „%1…“ ist zu lang für ein Zip-Archiv.</translation>
    </message>
    <message>
        <source>The input has no channels.</source>
        <translation>Die Eingabe hat keine Kanäle.</translation>
    </message>
    <message>
        <source>A channel has too many weights: %1.</source>
        <translation>Ein Kanal hat zu viele Gewichte: %1.</translation>
    </message>
    <message>
        <source>The tensors&apos; scales give a factor of %1.</source>
        <translation>Die Skalierungen der Tensoren ergeben den Faktor %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the shape %2, so there is nothing to sum.</source>
        <translation>„%1“ hat die Form %2, daher gibt es nichts zu summieren.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the scale %2, but a scale must be positive.</source>
        <translation>„%1“ hat die Skalierung %2, eine Skalierung muss aber positiv sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the zero point %2, which its type cannot hold.</source>
        <translation>„%1“ hat den Nullpunkt %2, den sein Typ nicht darstellen kann.</translation>
    </message>
    <message>
        <source>There is no fused activation with the number %1.</source>
        <translation>Es gibt keine fusionierte Aktivierung mit der Nummer %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs one scale and zero point, but has %2.</source>
        <translation>„%1“ braucht genau eine Skalierung mit Nullpunkt, hat aber %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 scales for %3 channels.</source>
        <translation>„%1“ hat %2 Skalierungen für %3 Kanäle.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the shape %2, but a sequence cannot be empty.</source>
        <translation>„%1“ hat die Form %2, eine Sequenz darf aber nicht leer sein.</translation>
    </message>
    <message>
        <source>The number of outputs is %1, but must be %2.</source>
        <translation>Die Anzahl der Ausgaben ist %1, muss aber %2 sein.</translation>
    </message>
    <message>
        <source>The shapes %1 and %2 cannot be broadcast together.</source>
        <translation>Die Formen %1 und %2 lassen sich nicht gemeinsam broadcasten.</translation>
    </message>
    <message>
        <source>The shape %1 cannot be broadcast to %2.</source>
        <translation>Die Form %1 lässt sich nicht auf %2 broadcasten.</translation>
    </message>
    <message>
        <source>There is no padding with the number %1.</source>
        <translation>Es gibt kein Padding mit der Nummer %1.</translation>
    </message>
    <message>
        <source>A window cannot have the size %1.</source>
        <translation>Ein Fenster kann nicht die Größe %1 haben.</translation>
    </message>
    <message>
        <source>A window of size %1 does not fit an axis of size %2.</source>
        <translation>Ein Fenster der Größe %1 passt nicht in eine Achse der Größe %2.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>Its input &quot;%1&quot; is not a constant, and no earlier node computes it.</source>
        <translation>Seine Eingabe „%1“ ist keine Konstante, und kein früherer Knoten berechnet sie.</translation>
    </message>
    <message>
        <source>Its output &quot;%1&quot; already has values from elsewhere.</source>
        <translation>Seine Ausgabe „%1“ hat bereits Werte aus anderer Quelle.</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>Netloupe cannot run this operator.</source>
        <translation>Netloupe kann diesen Operator nicht ausführen.</translation>
    </message>
    <message>
        <source>The number of inputs is %1, but must be %2.</source>
        <translation>Die Anzahl der Eingaben ist %1, muss aber %2 sein.</translation>
    </message>
    <message>
        <source>Subgraph %1 calls itself.</source>
        <translation>Subgraph %1 ruft sich selbst auf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not finite (NaN: %2, infinite: %3, of %4 values).</source>
        <translation>„%1“ ist nicht endlich (NaN: %2, unendlich: %3, von %4 Werten).</translation>
    </message>
    <message>
        <source>No node computes the output &quot;%1&quot;.</source>
        <translation>Kein Knoten berechnet die Ausgabe „%1“.</translation>
    </message>
    <message>
        <source>Input %1 is missing.</source>
        <translation>Eingabe %1 fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the operator&apos;s state, so it must be a variable.</source>
        <translation>„%1“ hält den Zustand des Operators und muss daher eine Variable sein.</translation>
    </message>
    <message>
        <source>Output %1 is missing.</source>
        <translation>Ausgabe %1 fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is declared as %2, but the operator gives %3.</source>
        <translation>„%1“ ist als %2 deklariert, der Operator liefert aber %3.</translation>
    </message>
    <message>
        <source>Intermediate tensor %1 is missing.</source>
        <translation>Zwischentensor %1 fehlt.</translation>
    </message>
    <message>
        <source>The option %1 is %2, which is out of range.</source>
        <translation>Die Option %1 ist %2 und liegt damit außerhalb des Bereichs.</translation>
    </message>
    <message>
        <source>The option %1 is %2, but must be at least 1.</source>
        <translation>Die Option %1 ist %2, muss aber mindestens 1 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the type %2, where the operator takes %3.</source>
        <translation>„%1“ hat den Typ %2, der Operator erwartet aber %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the shape %2, but needs a rank of at least %3.</source>
        <translation>„%1“ hat die Form %2, braucht aber mindestens den Rang %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the shape %2, but needs a rank of at most %3.</source>
        <translation>„%1“ hat die Form %2, darf aber höchstens den Rang %3 haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the shape %2, but must have %3.</source>
        <translation>„%1“ hat die Form %2, muss aber %3 haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the shape %2, but its number of values must be %3.</source>
        <translation>„%1“ hat die Form %2, die Anzahl der Werte muss aber %3 sein.</translation>
    </message>
    <message>
        <source>There is no axis %1 in a tensor of rank %2.</source>
        <translation>Es gibt keine Achse %1 in einem Tensor vom Rang %2.</translation>
    </message>
    <message>
        <source>The index %1 is outside an axis of size %2.</source>
        <translation>Der Index %1 liegt außerhalb einer Achse der Größe %2.</translation>
    </message>
    <message>
        <source>There is no subgraph %1.</source>
        <translation>Es gibt keinen Subgraphen %1.</translation>
    </message>
    <message>
        <source>There is no variable with the handle %1.</source>
        <translation>Es gibt keine Variable mit dem Handle %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a zero, by which integers cannot be divided.</source>
        <translation>„%1“ enthält eine Null, durch die Ganzzahlen nicht geteilt werden können.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a negative exponent, which integers cannot take.</source>
        <translation>„%1“ enthält einen negativen Exponenten, der für Ganzzahlen nicht erlaubt ist.</translation>
    </message>
    <message>
        <source>Subgraph %1 has %2 inputs and %3 outputs, but must have %4 and %5.</source>
        <translation>Subgraph %1 hat %2 Eingaben und %3 Ausgaben, muss aber %4 und %5 haben.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is read before anything was assigned to it.</source>
        <translation>Die Variable „%1“ wird gelesen, bevor ihr etwas zugewiesen wurde.</translation>
    </message>
    <message>
        <source>There is no grid of %1 bits from %2 to %3.</source>
        <translation>Es gibt kein Raster mit %1 Bit von %2 bis %3.</translation>
    </message>
    <message>
        <source>The shapes %1 and %2 do not share %3 batch axes before axis %4.</source>
        <translation>Die Formen %1 und %2 haben vor Achse %4 keine %3 gemeinsamen Batch-Achsen.</translation>
    </message>
    <message>
        <source>Axis %1 cannot be both the sequence and the batch.</source>
        <translation>Achse %1 kann nicht zugleich Sequenz und Batch sein.</translation>
    </message>
    <message>
        <source>There is no range from %1 to %2 in steps of %3.</source>
        <translation>Es gibt keinen Bereich von %1 bis %2 in Schritten von %3.</translation>
    </message>
    <message>
        <source>Netloupe runs an integer LSTM with 5 or 12 intermediate tensors, but this one has %1.</source>
        <translation>Netloupe führt ein Ganzzahl-LSTM mit 5 oder 12 Zwischentensoren aus, dieses hat aber %1.</translation>
    </message>
    <message>
        <source>The cell state has the scale %1, but needs a power of two from 2^-15 to 2^-9.</source>
        <translation>Der Zellzustand hat die Skalierung %1, braucht aber eine Zweierpotenz von 2^-15 bis 2^-9.</translation>
    </message>
    <message>
        <source>The cell state has the scale %1, but needs 2^-15.</source>
        <translation>Der Zellzustand hat die Skalierung %1, braucht aber 2^-15.</translation>
    </message>
    <message>
        <source>The custom options must have at least %1 bytes.</source>
        <translation>Die Custom-Optionen müssen mindestens %1 Bytes haben.</translation>
    </message>
    <message>
        <source>Weights of the shape %1 do not fit an input of the shape %2.</source>
        <translation>Gewichte der Form %1 passen nicht zu einer Eingabe der Form %2.</translation>
    </message>
    <message>
        <source>There is no weights format with the number %1.</source>
        <translation>Es gibt kein Gewichtsformat mit der Nummer %1.</translation>
    </message>
    <message>
        <source>Weights of the shape %1 cannot be shuffled in blocks of %2.</source>
        <translation>Gewichte der Form %1 lassen sich nicht in Blöcken von %2 umordnen.</translation>
    </message>
    <message>
        <source>Matrices of the shapes %1 and %2 cannot be multiplied.</source>
        <translation>Matrizen der Formen %1 und %2 können nicht multipliziert werden.</translation>
    </message>
    <message>
        <source>Weights of the shape %1 cannot give an output of the shape %2.</source>
        <translation>Gewichte der Form %1 können keine Ausgabe der Form %2 ergeben.</translation>
    </message>
    <message>
        <source>The stride is %1, but must be at least 1.</source>
        <translation>Der Stride ist %1, muss aber mindestens 1 sein.</translation>
    </message>
    <message>
        <source>Only the mode GPT_NEOX can be run.</source>
        <translation>Nur der Modus GPT_NEOX kann ausgeführt werden.</translation>
    </message>
    <message>
        <source>The shape %1 needs an even last axis, and tables at least as long.</source>
        <translation>Die Form %1 braucht eine gerade letzte Achse und mindestens ebenso lange Tabellen.</translation>
    </message>
    <message>
        <source>The strides and the window are %1, but each must be at least 1.</source>
        <translation>Strides und Fenster sind %1, müssen aber jeweils mindestens 1 sein.</translation>
    </message>
    <message>
        <source>The shape %1 cannot be changed to %2.</source>
        <translation>Die Form %1 kann nicht zu %2 geändert werden.</translation>
    </message>
    <message>
        <source>Axis %1 of the shape %2 does not have the size 1.</source>
        <translation>Achse %1 der Form %2 hat nicht die Größe 1.</translation>
    </message>
    <message>
        <source>The order %1 names an axis twice.</source>
        <translation>Die Reihenfolge %1 nennt eine Achse zweimal.</translation>
    </message>
    <message>
        <source>A size of %1 cannot be divided into blocks of %2.</source>
        <translation>Die Größe %1 lässt sich nicht in Blöcke von %2 teilen.</translation>
    </message>
    <message>
        <source>The margins %1 are negative or too large.</source>
        <translation>Die Ränder %1 sind negativ oder zu groß.</translation>
    </message>
    <message>
        <source>The margins %1 are wider than the shape %2 can mirror.</source>
        <translation>Die Ränder %1 sind breiter, als die Form %2 spiegeln kann.</translation>
    </message>
    <message>
        <source>Weights of the shape %1 do not make units of rank %2.</source>
        <translation>Gewichte der Form %1 ergeben keine Einheiten vom Rang %2.</translation>
    </message>
    <message>
        <source>The shape %1 cannot be resized to %2.</source>
        <translation>Die Form %1 kann nicht auf %2 skaliert werden.</translation>
    </message>
    <message>
        <source>%1 values cannot be chosen from %2.</source>
        <translation>Aus %2 können nicht %1 Werte gewählt werden.</translation>
    </message>
    <message>
        <source>The boundaries are not in ascending order.</source>
        <translation>Die Grenzen sind nicht aufsteigend sortiert.</translation>
    </message>
    <message>
        <source>A slice of the size %1 from %2 leaves the shape %3.</source>
        <translation>Ein Slice der Größe %1 ab %2 verlässt die Form %3.</translation>
    </message>
    <message>
        <source>A slice cannot have a stride of 0.</source>
        <translation>Ein Slice kann nicht die Schrittweite 0 haben.</translation>
    </message>
    <message>
        <source>An axis of size %1 cannot be split into %2.</source>
        <translation>Eine Achse der Größe %1 lässt sich nicht in %2 aufteilen.</translation>
    </message>
    <message>
        <source>This operator takes no fused activation.</source>
        <translation>Dieser Operator nimmt keine fusionierte Aktivierung an.</translation>
    </message>
    <message>
        <source>An update of the shape %1 does not fit the shape %2.</source>
        <translation>Ein Update der Form %1 passt nicht zur Form %2.</translation>
    </message>
    <message>
        <source>The lengths %1 are not powers of two.</source>
        <translation>Die Längen %1 sind keine Zweierpotenzen.</translation>
    </message>
    <message>
        <source>Its body must be one addition, multiplication, minimum, maximum, AND or OR.</source>
        <translation>Der Rumpf muss genau eine Addition, Multiplikation, Minimum-, Maximum-, UND- oder ODER-Operation sein.</translation>
    </message>
    <message>
        <source>%1 must be %2 numbers of 32 bits, each at least %3.</source>
        <translation>%1 muss aus %2 Zahlen mit 32 Bit bestehen, jede mindestens %3.</translation>
    </message>
    <message>
        <source>Its reduce_function, number %1, is unknown.</source>
        <translation>Seine reduce_function, Nummer %1, ist unbekannt.</translation>
    </message>
    <message>
        <source>Each index has %1 numbers, but they stand for the axes %2.</source>
        <translation>Jeder Index hat %1 Zahlen, sie stehen aber für die Achsen %2.</translation>
    </message>
    <message>
        <source>A window has %1 axes, but they are said to be %2.</source>
        <translation>Ein Fenster hat %1 Achsen, angegeben sind aber %2.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; takes %2, but was given %3.</source>
        <translation>Die Eingabe „%1“ erwartet %2, erhielt aber %3.</translation>
    </message>
    <message>
        <source>The model&apos;s operators that cannot be run are: %1.</source>
        <translation>Diese Operatoren des Modells können nicht ausgeführt werden: %1.</translation>
    </message>
    <message>
        <source>ONNX models run on ONNX Runtime, but %1 is missing. Build or install Netloupe again.</source>
        <translation>ONNX-Modelle laufen mit ONNX Runtime, aber %1 fehlt. Bauen oder installieren Sie Netloupe erneut.</translation>
    </message>
    <message>
        <source>%1 is older than the ONNX Runtime that Netloupe was built with.</source>
        <translation>%1 ist älter als die ONNX Runtime, mit der Netloupe gebaut wurde.</translation>
    </message>
    <message>
        <source>ONNX models run on ONNX Runtime, which this build lacks. Install libonnxruntime-dev, or else micromamba, mamba or conda; then scripts/run builds Netloupe with it.</source>
        <translation>ONNX-Modelle laufen mit ONNX Runtime, die diesem Build fehlt. Installieren Sie libonnxruntime-dev oder micromamba, mamba oder conda; dann baut scripts/run Netloupe damit.</translation>
    </message>
    <message>
        <source>ONNX Runtime runs a subgraph as a whole. Choose a node or tensor of the main graph.</source>
        <translation>ONNX Runtime führt einen Subgraphen als Ganzes aus. Wählen Sie einen Knoten oder Tensor des Hauptgraphen.</translation>
    </message>
    <message>
        <source>The edge from %1 to %2 cannot convert %3 to %4.</source>
        <translation>Die Kante von %1 nach %2 kann %3 nicht in %4 konvertieren.</translation>
    </message>
    <message>
        <source>The input %1 is neither a package input nor the end of an edge.</source>
        <translation>Die Eingabe %1 ist weder eine Paketeingabe noch das Ende einer Kante.</translation>
    </message>
    <message>
        <source>Model %1 of the package (%2) is of a kind that cannot be run.</source>
        <translation>Modell %1 des Pakets (%2) ist von einer Art, die nicht ausgeführt werden kann.</translation>
    </message>
    <message>
        <source>The input %1 is fed twice.</source>
        <translation>Die Eingabe %1 wird doppelt gespeist.</translation>
    </message>
    <message>
        <source>The package&apos;s edges form a cycle, so model %1 can never run.</source>
        <translation>Die Kanten des Pakets bilden einen Zyklus, daher kann Modell %1 nie laufen.</translation>
    </message>
    <message>
        <source>The edge from %1 to %2 carries the shape %3 to an input of the shape %4.</source>
        <translation>Die Kante von %1 nach %2 führt die Form %3 zu einer Eingabe der Form %4.</translation>
    </message>
    <message>
        <source>An override needs a tensor of the model, and values for it.</source>
        <translation>Eine Überschreibung braucht einen Tensor des Modells und Werte dafür.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the type %2, so %3 values cannot replace it.</source>
        <translation>„%1“ hat den Typ %2 und kann daher nicht durch %3-Werte ersetzt werden.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; was given no values.</source>
        <translation>Die Eingabe „%1“ erhielt keine Werte.</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be one number or two. Write decimals with a point, and a space between values.</source>
        <translation>„%1“ kann eine Zahl oder zwei sein. Schreiben Sie Dezimalzahlen mit Punkt und ein Leerzeichen zwischen Werte.</translation>
    </message>
    <message>
        <source>A change takes effect when Netloupe next starts.
All languages but English are machine-translated.</source>
        <translation>Eine Änderung wirkt ab dem nächsten Start von Netloupe.
Alle Sprachen außer Englisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Bytes</translation>
    </message>
    <message>
        <source>A compressed model may unpack to at most %1, and this has %2. Unpack it first.</source>
        <translation>Ein komprimiertes Modell darf entpackt höchstens %1 groß sein, dieses hat %2. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>The temporary file of this run is damaged. Run the model again.</source>
        <translation>Die temporäre Datei dieses Laufs ist beschädigt. Führen Sie das Modell erneut aus.</translation>
    </message>
    <message>
        <source>That is what B stores; A gets the same real values</source>
        <translation>Das speichert B; A erhält dieselben reellen Werte</translation>
    </message>
    <message>
        <source>The constants of both, without running them</source>
        <translation>Die Konstanten beider Modelle, ohne sie auszuführen</translation>
    </message>
    <message>
        <source>What is added, removed or changed, without running them</source>
        <translation>Was hinzugefügt, entfernt oder geändert ist, ohne die Modelle auszuführen</translation>
    </message>
    <message>
        <source>Every tensor has a partner.</source>
        <translation>Jeder Tensor hat ein Gegenstück.</translation>
    </message>
    <message>
        <source>More options: shape, mean, deviation and BGR</source>
        <translation>Weitere Optionen: Form, Mittelwert, Abweichung und BGR</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation>Im Graphen</translation>
    </message>
    <message>
        <source>Walk along it, or across</source>
        <translation>Entlang oder quer wandern</translation>
    </message>
    <message>
        <source>Go to its start or end</source>
        <translation>Zum Anfang oder Ende</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Strg+Mausrad</translation>
    </message>
    <message>
        <source>Step into a subgraph</source>
        <translation>Subgraph öffnen</translation>
    </message>
    <message>
        <source>Fold or unfold a scope</source>
        <translation>Scope ein- oder ausklappen</translation>
    </message>
    <message>
        <source>In the values</source>
        <translation>In den Werten</translation>
    </message>
    <message>
        <source>Pin in a tab</source>
        <translation>In einem Tab anheften</translation>
    </message>
    <message>
        <source>Go to the next NaN or infinity</source>
        <translation>Zum nächsten NaN oder Unendlich</translation>
    </message>
    <message>
        <source>Copy or paste cells</source>
        <translation>Zellen kopieren oder einfügen</translation>
    </message>
    <message>
        <source>Show all of a plot</source>
        <translation>Ganzes Diagramm anzeigen</translation>
    </message>
    <message>
        <source>double click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Or drop files here: TFLite, ONNX, circle and nnpackage models, PopEF containers, and HDF5, NumPy and other tensor files.</source>
        <translation>Oder Dateien hier ablegen: TFLite-, ONNX-, circle- und nnpackage-Modelle, PopEF-Container sowie HDF5-, NumPy- und andere Tensordateien.</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 Byte</translation>
    </message>
    <message>
        <source>%1 has no unsaved edits to compare. Choose another file.</source>
        <translation>%1 hat keine ungespeicherten Änderungen zum Vergleichen. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>The models do not take the same inputs: &quot;%1&quot; is declared as %2, but was given %3.</source>
        <translation>Die Modelle nehmen nicht dieselben Eingaben: „%1“ ist als %2 deklariert, hat aber %3 erhalten.</translation>
    </message>
    <message>
        <source>Check the shapes that the inputs were given: %1.</source>
        <translation>Prüfen Sie die Formen, die die Eingaben erhalten haben: %1.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>The node that computes it, as in the explorer and the plot</source>
        <translation>Der Knoten, der ihn berechnet, wie im Explorer und im Diagramm</translation>
    </message>
    <message>
        <source>Add a file as metadata</source>
        <translation>Datei als Metadaten hinzufügen</translation>
    </message>
    <message>
        <source>It is damaged in a way that crashes or stalls the HDF5 library. Write or copy the file again.</source>
        <translation>Es ist so beschädigt, dass die HDF5-Bibliothek abstürzt oder hängt. Schreiben oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>The input cannot be opened, or cannot seek.</source>
        <translation>Die Eingabe lässt sich nicht öffnen oder erlaubt keinen wahlfreien Zugriff.</translation>
    </message>
    <message>
        <source>The input has shrunk or cannot be read at byte %1.</source>
        <translation>Die Eingabe ist kürzer geworden oder bei Byte %1 nicht lesbar.</translation>
    </message>
    <message>
        <source>The executable is damaged, or compressed with an unknown codec.</source>
        <translation>Das Executable ist beschädigt oder mit einem unbekannten Verfahren komprimiert.</translation>
    </message>
    <message>
        <source>The record at byte %1 is damaged or cut short.</source>
        <translation>Der Datensatz bei Byte %1 ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The blob at byte %1 is damaged: its size does not cover its header.</source>
        <translation>Der Blob bei Byte %1 ist beschädigt: Seine Größe reicht nicht für seinen Header.</translation>
    </message>
    <message>
        <source>The blob at byte %1 is cut short: %2 of its %3 bytes are there.</source>
        <translation>Der Blob bei Byte %1 ist abgeschnitten: %2 seiner %3 Bytes sind vorhanden.</translation>
    </message>
    <message>
        <source>A dimension of %1 gives no valid size.</source>
        <translation>Eine Dimension von %1 ergibt keine gültige Größe.</translation>
    </message>
    <message>
        <source>The data type %1 is unknown.</source>
        <translation>Der Datentyp %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>A temporary file cannot be used: %1.</source>
        <translation>Eine temporäre Datei lässt sich nicht verwenden: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 bytes, but was given %3.</source>
        <translation>„%1“ braucht %2 Bytes, hat aber %3 erhalten.</translation>
    </message>
    <message>
        <source>There is a feed &quot;%1&quot; already.</source>
        <translation>Es gibt schon einen Feed „%1“.</translation>
    </message>
    <message>
        <source>No feed &quot;%1&quot; was added.</source>
        <translation>Es wurde kein Feed „%1“ hinzugefügt.</translation>
    </message>
    <message>
        <source>This blob is closed: a later blob has taken its place, or its Writer is closed.</source>
        <translation>Dieser Blob ist geschlossen: Ein späterer Blob ist an seine Stelle getreten, oder sein Writer ist geschlossen.</translation>
    </message>
    <message>
        <source>The Writer is closed.</source>
        <translation>Der Writer ist geschlossen.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>In the run</source>
        <translation>Im Lauf</translation>
    </message>
    <message>
        <source>Class names as lines, a table, JSON or YAML, instead of the models&apos; own</source>
        <translation>Klassennamen als Zeilen, Tabelle, JSON oder YAML, statt derer der Modelle</translation>
    </message>
    <message>
        <source>Worst, by the error that it adds: %1</source>
        <translation>Am schlechtesten nach dem hinzugefügten Fehler: %1</translation>
    </message>
    <message>
        <source>Worst, by an estimate of the error that it adds: %1</source>
        <translation>Am schlechtesten nach einer Schätzung des hinzugefügten Fehlers: %1</translation>
    </message>
    <message>
        <source>%1 To change that: %2</source>
        <translation>%1 Zum Ändern: %2</translation>
    </message>
    <message>
        <source>There is no output &quot;%1&quot;. The model has: %2.</source>
        <translation>Es gibt keine Ausgabe „%1“. Das Modell hat: %2.</translation>
    </message>
    <message>
        <source>The carried output is %1, but the input &quot;%2&quot; is %3.</source>
        <translation>Die weitergereichte Ausgabe ist %1, die Eingabe „%2“ aber ist %3.</translation>
    </message>
    <message>
        <source>To judge by its name it is state, so it starts as zeros and is carried from &quot;%1&quot;.</source>
        <translation>Dem Namen nach ist sie Zustand; sie beginnt daher mit Nullen und wird von „%1“ weitergereicht.</translation>
    </message>
    <message>
        <source>--sample-rate has no effect, since no input is a sound.</source>
        <translation>--sample-rate hat keine Wirkung, da keine Eingabe Audio ist.</translation>
    </message>
    <message>
        <source>Start each item with fresh variables and carried inputs</source>
        <translation>Jedes Sample mit frischen Variablen und weitergereichten Eingaben beginnen</translation>
    </message>
    <message>
        <source>Class names as lines, a table, JSON or YAML, instead of the model&apos;s own</source>
        <translation>Klassennamen als Zeilen, Tabelle, JSON oder YAML, statt derer des Modells</translation>
    </message>
    <message>
        <source>Absolute tolerance. Default: 1e-4, 1e-3 for a test case, and 0 for integers</source>
        <translation>Absolute Toleranz. Standard: 1e-4, 1e-3 für einen Testfall und 0 für ganze Zahlen</translation>
    </message>
    <message>
        <source>That output is the next item&apos;s input, which starts as zeros unless it is given. Repeat it for each pair.</source>
        <translation>Diese Ausgabe ist die Eingabe des nächsten Samples; sie beginnt mit Nullen, wenn sie nicht angegeben ist. Für jedes Paar wiederholen.</translation>
    </message>
    <message>
        <source>The rate that the model takes; sound is resampled to it. Default: what the model says</source>
        <translation>Die Abtastrate, die das Modell nimmt; Audio wird darauf umgetastet. Standard: was das Modell angibt</translation>
    </message>
    <message>
        <source>Cut a longer sound or tensor into windows of the input&apos;s length, N apart; they are a feed</source>
        <translation>Längeres Audio oder einen längeren Tensor in Fenster von der Länge der Eingabe im Abstand N teilen; sie sind ein Feed</translation>
    </message>
    <message>
        <source>Where pixels go; raw stores their bytes. Default: what the model&apos;s metadata, quantisation or first nodes say, else a guess that is announced</source>
        <translation>Wohin die Pixel gehen; raw speichert ihre Bytes. Standard: was Metadaten, Quantisierung oder erste Knoten des Modells angeben, sonst eine Vermutung, die gemeldet wird</translation>
    </message>
    <message>
        <source>For an input without alpha: leave it out, or lay the picture on that ground</source>
        <translation>Für eine Eingabe ohne Alpha: es weglassen oder das Bild auf diesen Grund legen</translation>
    </message>
    <message>
        <source>input &quot;%1&quot;: It is the same for every item. If it is the model&apos;s state, add --carry %2 %1.</source>
        <translation>Eingabe „%1“: Sie ist für jedes Sample gleich. Ist sie der Zustand des Modells, ergänzen Sie --carry %2 %1.</translation>
    </message>
    <message>
        <source>%1, member %2</source>
        <translation>%1, Element %2</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>A value is missing.</source>
        <translation>Ein Wert fehlt.</translation>
    </message>
    <message>
        <source>%1: There is no such file.</source>
        <translation>%1: Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>Tables, where they are not read as they should be (FILE=VALUE applies to one file):</source>
        <translation>Tabellen, wenn sie nicht richtig gelesen werden (DATEI=WERT gilt für eine Datei):</translation>
    </message>
    <message>
        <source>%1 was not checked. %2</source>
        <translation>%1 wurde nicht geprüft. %2</translation>
    </message>
    <message>
        <source>%1: no problems in its structure (--values reads the values too)</source>
        <translation>%1: keine Probleme im Aufbau (--values liest auch die Werte)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Automatic, or such as 1,3-5 or width,height</source>
        <translation>Automatisch, oder etwa 1,3-5 oder width,height</translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation>%1 lesen als</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>None: one column</source>
        <translation>Keines: eine Spalte</translation>
    </message>
    <message>
        <source>None: all lines are data</source>
        <translation>Keine: alle Zeilen sind Daten</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Tabelle wählen</translation>
    </message>
    <message>
        <source>The layer that adds the most error, by an estimate</source>
        <translation>Die Schicht, die nach einer Schätzung den meisten Fehler hinzufügt</translation>
    </message>
    <message>
        <source>The layer that adds the most error</source>
        <translation>Die Schicht, die den meisten Fehler hinzufügt</translation>
    </message>
    <message>
        <source>Sa&amp;ve all</source>
        <translation>&amp;Alle speichern</translation>
    </message>
    <message>
        <source>%1 has no edits, so nothing was saved. &quot;Save all&quot; (%2) saves %3.</source>
        <translation>%1 hat keine Änderungen, daher wurde nichts gespeichert. „Alle speichern“ (%2) speichert %3.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>These edits do not fit the new version of %1:</source>
        <translation>Diese Änderungen passen nicht zur neuen Version von %1:</translation>
    </message>
    <message>
        <source>Nothing has changed. You can save your version under another name.</source>
        <translation>Es wurde nichts geändert. Sie können Ihre Version unter einem anderen Namen speichern.</translation>
    </message>
    <message>
        <source>Apply only the others</source>
        <translation>Nur die übrigen anwenden</translation>
    </message>
    <message>
        <source>Apply the edits to the new version</source>
        <translation>Änderungen auf die neue Version anwenden</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened it.</source>
        <translation>Ein anderes Programm hat %1 seit dem Öffnen geändert.</translation>
    </message>
    <message>
        <source>Nothing has been saved. You can make your edits in the new version, look at the result, and then save.</source>
        <translation>Es wurde nichts gespeichert. Sie können Ihre Änderungen auf die neue Version anwenden, das Ergebnis ansehen und dann speichern.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save %1 as</source>
        <translation>%1 speichern unter</translation>
    </message>
    <message>
        <source>They can be made again in the version that is on disk now.</source>
        <translation>Sie lassen sich auf die Version anwenden, die jetzt auf dem Datenträger liegt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not entered, since the view changed while you typed.</source>
        <translation>„%1“ wurde nicht übernommen, da sich die Ansicht während der Eingabe geändert hat.</translation>
    </message>
    <message>
        <source>Try each pixel convention</source>
        <translation>Jede Pixelkonvention probieren</translation>
    </message>
    <message>
        <source>Show the model&apos;s answer for this picture under each common range and colour order</source>
        <translation>Die Antwort des Modells auf dieses Bild für jeden üblichen Bereich und jede Farbreihenfolge zeigen</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Click the one that gives the right answer.</source>
        <translation>Klicken Sie auf die mit der richtigen Antwort.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; came from a run of %2. Run that again.</source>
        <translation>„%1“ stammt aus einem Lauf von %2. Führen Sie das erneut aus.</translation>
    </message>
    <message>
        <source>%1 no longer has &quot;%2&quot;. Choose other data.</source>
        <translation>%1 hat „%2“ nicht mehr. Wählen Sie andere Daten.</translation>
    </message>
    <message>
        <source>%1 has changed, and is being read again.</source>
        <translation>%1 hat sich geändert und wird neu gelesen.</translation>
    </message>
    <message>
        <source>What becomes of transparent parts in an input without alpha</source>
        <translation>Was in einer Eingabe ohne Alpha aus durchsichtigen Stellen wird</translation>
    </message>
    <message>
        <source>Automatic alpha</source>
        <translation>Alpha automatisch</translation>
    </message>
    <message>
        <source>Drop the alpha</source>
        <translation>Alpha weglassen</translation>
    </message>
    <message>
        <source>Lay it on white</source>
        <translation>Auf Weiß legen</translation>
    </message>
    <message>
        <source>Lay it on black</source>
        <translation>Auf Schwarz legen</translation>
    </message>
    <message>
        <source>Read the table as…</source>
        <translation>Tabelle lesen als…</translation>
    </message>
    <message>
        <source>The sound&apos;s sample rate</source>
        <translation>Die Abtastrate des Audios</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Audio…</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>Audio wählen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>member %1 of %2</source>
        <translation>Element %1 von %2</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Nicht geprüft: %1</translation>
    </message>
    <message>
        <source>%1 rows in all</source>
        <translation>insgesamt %1 Zeilen</translation>
    </message>
    <message>
        <source>Read the labels as…</source>
        <translation>Labels lesen als…</translation>
    </message>
    <message numerus="yes">
        <source>%n more input(s) with a default</source>
        <translation>
            <numerusform>%n weitere Eingabe mit Standardwert</numerusform>
            <numerusform>%n weitere Eingaben mit Standardwert</numerusform>
        </translation>
    </message>
    <message>
        <source>Instead of its default</source>
        <translation>Statt des Standardwerts</translation>
    </message>
    <message>
        <source>The sample rate that the model takes, in Hz; the sound is resampled to it</source>
        <translation>Die Abtastrate in Hz, die das Modell nimmt; das Audio wird darauf umgetastet</translation>
    </message>
    <message>
        <source>Model&apos;s rate, Hz</source>
        <translation>Modellrate, Hz</translation>
    </message>
    <message>
        <source>How far apart the windows of the input&apos;s length are</source>
        <translation>Der Abstand der Fenster von der Länge der Eingabe</translation>
    </message>
    <message>
        <source>Window hop</source>
        <translation>Fensterabstand</translation>
    </message>
    <message>
        <source>The output that becomes this input for the next item</source>
        <translation>Die Ausgabe, die beim nächsten Sample zu dieser Eingabe wird</translation>
    </message>
    <message>
        <source>The same for every item</source>
        <translation>Für jedes Sample gleich</translation>
    </message>
    <message>
        <source>Then carried from %1</source>
        <translation>Danach aus %1</translation>
    </message>
    <message>
        <source>It is not carried. If it is the model&apos;s state, carry it from &quot;%1&quot;, which fits.</source>
        <translation>Sie wird nicht weitergereicht. Ist sie der Zustand des Modells, nehmen Sie sie aus „%1“, das passt.</translation>
    </message>
    <message>
        <source>(earlier version)</source>
        <translation>(frühere Version)</translation>
    </message>
    <message>
        <source>%1, or a file that it uses, has been moved or deleted. It stays open as it was.</source>
        <translation>%1 oder eine zugehörige Datei wurde verschoben oder gelöscht. Der bisherige Stand bleibt geöffnet.</translation>
    </message>
    <message>
        <source>Read a &amp;table as…</source>
        <translation>&amp;Tabelle lesen als…</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Agreement, not accuracy: how often A and B choose the same class</source>
        <translation>Übereinstimmung, nicht Genauigkeit: wie oft A und B dieselbe Klasse wählen</translation>
    </message>
    <message>
        <source>Agreement of 5</source>
        <translation>Übereinstimmung der 5</translation>
    </message>
    <message>
        <source>Agreement, not accuracy: the share of the five best classes that A and B have in common</source>
        <translation>Übereinstimmung, nicht Genauigkeit: der Anteil der fünf besten Klassen, den A und B gemeinsam haben</translation>
    </message>
    <message>
        <source>Both models get %1 Hz, although B expects %2 Hz.</source>
        <translation>Beide Modelle erhalten %1 Hz, obwohl B %2 Hz erwartet.</translation>
    </message>
    <message>
        <source>%1 has no input &quot;%2&quot;, so the two would not get the same values.</source>
        <translation>%1 hat keine Eingabe „%2“; die beiden erhielten also nicht dieselben Werte.</translation>
    </message>
    <message>
        <source>The classes are taken to be numbered in the order of their sorted names (--labels).</source>
        <translation>Die Klassen gelten als in der Reihenfolge ihrer sortierten Namen nummeriert (--labels).</translation>
    </message>
    <message>
        <source>Column %1 does not name the items, so the rows are taken in their order.</source>
        <translation>Spalte %1 benennt die Samples nicht, daher gelten die Zeilen in ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>The classes are taken from column %1 (--columns).</source>
        <translation>Die Klassen werden Spalte %1 entnommen (--columns).</translation>
    </message>
    <message>
        <source>Line %1 gives %2 another class than a line before it.</source>
        <translation>Zeile %1 gibt %2 eine andere Klasse als eine Zeile davor.</translation>
    </message>
    <message>
        <source>Lines that name no item are passed over: %1 in all, the first is line %2.</source>
        <translation>Zeilen, die kein Sample nennen, werden übergangen: insgesamt %1, die erste ist Zeile %2.</translation>
    </message>
    <message>
        <source>Nothing can be written in %1: %2.</source>
        <translation>In %1 kann nichts geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The file has %1, but text of this kind is read up to %2. Divide it, or save its numbers as npy.</source>
        <translation>Die Datei hat %1, aber Text dieser Art wird bis %2 gelesen. Teilen Sie sie, oder speichern Sie ihre Zahlen als npy.</translation>
    </message>
    <message>
        <source>The sound has %1 channels, but the input takes %2.</source>
        <translation>Das Audio hat %1 Kanäle, die Eingabe nimmt aber %2.</translation>
    </message>
    <message>
        <source>The samples are assumed to span the whole range of %1.</source>
        <translation>Es wird angenommen, dass die Abtastwerte den ganzen Bereich von %1 nutzen.</translation>
    </message>
    <message>
        <source>The input is quantised for %1..%2, which is not the range of samples. The model may expect features, such as a spectrogram.</source>
        <translation>Die Eingabe ist für %1..%2 quantisiert, was nicht der Bereich von Abtastwerten ist. Das Modell erwartet vielleicht Merkmale, etwa ein Spektrogramm.</translation>
    </message>
    <message>
        <source>The sound has no samples.</source>
        <translation>Das Audio hat keine Abtastwerte.</translation>
    </message>
    <message>
        <source>The input takes the whole sound at once. For windows, give it a length (--input-shape).</source>
        <translation>Die Eingabe nimmt das ganze Audio auf einmal. Geben Sie ihr für Fenster eine Länge (--input-shape).</translation>
    </message>
    <message>
        <source>The model does not say its sample rate; the sound&apos;s own %1 Hz is assumed.</source>
        <translation>Das Modell nennt seine Abtastrate nicht; angenommen werden die %1 Hz des Audios.</translation>
    </message>
    <message>
        <source>The model declares no shape for it; %1 is assumed.</source>
        <translation>Das Modell deklariert dafür keine Form; angenommen wird %1.</translation>
    </message>
    <message>
        <source>The sound&apos;s %1 channels are mixed to one.</source>
        <translation>Die %1 Kanäle des Audios werden zu einem gemischt.</translation>
    </message>
    <message>
        <source>The sound&apos;s one channel goes to all %1 of the input.</source>
        <translation>Der eine Kanal des Audios geht an alle %1 der Eingabe.</translation>
    </message>
    <message>
        <source>The sound fills %1 of the input&apos;s %2 samples; silence follows.</source>
        <translation>Das Audio füllt %1 der %2 Abtastwerte der Eingabe; danach folgt Stille.</translation>
    </message>
    <message>
        <source>The whole sound, as %1</source>
        <translation>Das ganze Audio, als %1</translation>
    </message>
    <message>
        <source>The last ends in silence</source>
        <translation>Das letzte endet in Stille</translation>
    </message>
    <message>
        <source>At %1 Hz, as the model takes it</source>
        <translation>Mit %1 Hz, wie das Modell es nimmt</translation>
    </message>
    <message>
        <source>Resampled to the model&apos;s %1 Hz</source>
        <translation>Auf die %1 Hz des Modells umgetastet</translation>
    </message>
    <message>
        <source>The inputs are those of Silero VAD, so it gets windows of %1 samples, %2 apart, at %3 Hz.</source>
        <translation>Die Eingaben sind die von Silero VAD; es erhält daher Fenster von %1 Abtastwerten im Abstand von %2 bei %3 Hz.</translation>
    </message>
    <message>
        <source>To judge by its name it takes the sample rate, so it gets %1.</source>
        <translation>Dem Namen nach nimmt sie die Abtastrate und erhält daher %1.</translation>
    </message>
    <message>
        <source>A dimension is longer than the limit of %1 characters. Write its value instead.</source>
        <translation>Eine Dimension ist länger als die Grenze von %1 Zeichen. Schreiben Sie stattdessen ihren Wert.</translation>
    </message>
    <message>
        <source>The picture&apos;s values as they are</source>
        <translation>Die Werte des Bildes, unverändert</translation>
    </message>
    <message>
        <source>The model does not say its pixel range; the picture&apos;s %1 values are taken as they are.</source>
        <translation>Das Modell nennt seinen Pixelbereich nicht; die %1-Werte des Bildes werden unverändert genommen.</translation>
    </message>
    <message>
        <source>The models expect different pixels. Both get %1, and not %2.</source>
        <translation>Die Modelle erwarten verschiedene Pixel. Beide erhalten %1 und nicht %2.</translation>
    </message>
    <message>
        <source>Black is taken to be 0 and white %1, which the levels of this %2 picture do not suit.</source>
        <translation>Als Schwarz gilt 0 und als Weiß %1; dazu passen die Stufen dieses %2-Bildes nicht.</translation>
    </message>
    <message>
        <source>Levels beyond the range of %1 are clipped.</source>
        <translation>Stufen außerhalb des Bereichs von %1 werden abgeschnitten.</translation>
    </message>
    <message>
        <source>The picture is repeated to fill the batch of %1.</source>
        <translation>Das Bild wird wiederholt, um den Batch von %1 zu füllen.</translation>
    </message>
    <message>
        <source>No data gives its open sizes; %1 is assumed.</source>
        <translation>Keine Daten geben die offenen Größen vor; angenommen wird %1.</translation>
    </message>
    <message>
        <source>A carried input starts from one tensor, but this is a feed of %1 items.</source>
        <translation>Eine weitergereichte Eingabe beginnt mit einem Tensor, dies aber ist ein Feed aus %1 Samples.</translation>
    </message>
    <message>
        <source>It has %1 items and another input has %2, so its last is repeated.</source>
        <translation>Sie hat %1 Samples und eine andere Eingabe %2; ihr letztes wird daher wiederholt.</translation>
    </message>
    <message>
        <source>ImageNet&apos;s mean and deviation</source>
        <translation>Mittelwert und Standardabweichung von ImageNet</translation>
    </message>
    <message>
        <source>0..255 less ImageNet&apos;s mean</source>
        <translation>0..255 abzüglich des Mittelwerts von ImageNet</translation>
    </message>
    <message>
        <source>The model does not say its pixel range; %1 is a guess.</source>
        <translation>Das Modell nennt seinen Pixelbereich nicht; %1 ist geraten.</translation>
    </message>
    <message>
        <source>The model does not say its pixel range; %1 is a guess from its first layer.</source>
        <translation>Das Modell nennt seinen Pixelbereich nicht; %1 ist aus seiner ersten Schicht geraten.</translation>
    </message>
    <message>
        <source>The model does not say its pixel range; %1 is a guess from the input&apos;s type.</source>
        <translation>Das Modell nennt seinen Pixelbereich nicht; %1 ist aus dem Typ der Eingabe geraten.</translation>
    </message>
    <message>
        <source>The model does not say its pixel range; %1 is a guess from its quantisation.</source>
        <translation>Das Modell nennt seinen Pixelbereich nicht; %1 ist aus seiner Quantisierung geraten.</translation>
    </message>
    <message>
        <source>Pixels: %1, by the input&apos;s type.</source>
        <translation>Pixel: %1, nach dem Typ der Eingabe.</translation>
    </message>
    <message>
        <source>Pixels: %1, by the model&apos;s quantisation.</source>
        <translation>Pixel: %1, nach der Quantisierung des Modells.</translation>
    </message>
    <message>
        <source>Pixels: %1, which the model&apos;s first nodes scale.</source>
        <translation>Pixel: %1, was die ersten Knoten des Modells skalieren.</translation>
    </message>
    <message>
        <source>Pixels: %1, by the model&apos;s metadata.</source>
        <translation>Pixel: %1, nach den Metadaten des Modells.</translation>
    </message>
    <message>
        <source>From B, for both. %1</source>
        <translation>Von B, für beide. %1</translation>
    </message>
    <message>
        <source>The input has no alpha, so transparent parts show the colour stored under them.</source>
        <translation>Die Eingabe hat kein Alpha; durchsichtige Stellen zeigen daher die darunter gespeicherte Farbe.</translation>
    </message>
    <message>
        <source>The input has no alpha, so the drawing is laid on white.</source>
        <translation>Die Eingabe hat kein Alpha; die Zeichnung wird daher auf Weiß gelegt.</translation>
    </message>
    <message>
        <source>The input has no alpha, so the drawing is laid on black.</source>
        <translation>Die Eingabe hat kein Alpha; die Zeichnung wird daher auf Schwarz gelegt.</translation>
    </message>
    <message>
        <source>The picture has %1 channels, but the input takes %2.</source>
        <translation>Das Bild hat %1 Kanäle, die Eingabe nimmt aber %2.</translation>
    </message>
    <message>
        <source>The picture is stretched to the input&apos;s proportions.</source>
        <translation>Das Bild wird auf das Seitenverhältnis der Eingabe gestreckt.</translation>
    </message>
    <message>
        <source>Raw bytes have no shape; %1 is assumed.</source>
        <translation>Rohe Bytes haben keine Form; angenommen wird %1.</translation>
    </message>
    <message>
        <source>The table of %1 is taken as %2, row by row.</source>
        <translation>Die Tabelle der Form %1 wird Zeile für Zeile als %2 genommen.</translation>
    </message>
    <message>
        <source>The table&apos;s rows and columns seem to be swapped.</source>
        <translation>Zeilen und Spalten der Tabelle scheinen vertauscht zu sein.</translation>
    </message>
    <message>
        <source>A table&apos;s rows are not broken up or joined. Check it for a column too many or too few.</source>
        <translation>Die Zeilen einer Tabelle werden weder geteilt noch verbunden. Prüfen Sie, ob eine Spalte zu viel oder zu wenig ist.</translation>
    </message>
    <message>
        <source>The data has other scales than the input; its stored values are taken.</source>
        <translation>Die Daten haben andere Skalen als die Eingabe; genommen werden ihre gespeicherten Werte.</translation>
    </message>
    <message>
        <source>%1 cannot be cut into windows for %2. The input needs a fixed length (--input-shape) that the data reaches.</source>
        <translation>%1 kann nicht in Fenster für %2 geteilt werden. Die Eingabe braucht eine feste Länge (--input-shape), die die Daten erreichen.</translation>
    </message>
    <message>
        <source>A tensor has %1 axes; the limit is %2. Join some of them.</source>
        <translation>Ein Tensor hat %1 Achsen; die Grenze ist %2. Fassen Sie einige zusammen.</translation>
    </message>
    <message>
        <source>The run does not reach the output that &quot;%1&quot; is carried from.</source>
        <translation>Der Lauf erreicht die Ausgabe nicht, die an „%1“ weitergereicht wird.</translation>
    </message>
    <message>
        <source>The score calibration has %1 lines for %2 classes.</source>
        <translation>Die Score-Kalibrierung hat %1 Zeilen für %2 Klassen.</translation>
    </message>
    <message>
        <source>Line %1 of the score calibration does not hold three or four numbers.</source>
        <translation>Zeile %1 der Score-Kalibrierung enthält nicht drei oder vier Zahlen.</translation>
    </message>
    <message>
        <source>nothing is expected of this output</source>
        <translation>für diese Ausgabe wird nichts erwartet</translation>
    </message>
    <message>
        <source>it is expected, but matches no output</source>
        <translation>wird erwartet, passt aber zu keiner Ausgabe</translation>
    </message>
    <message>
        <source>No column numbers the classes from 0 or 1, so they are taken in the order of the lines.</source>
        <translation>Keine Spalte nummeriert die Klassen ab 0 oder 1, daher gilt die Reihenfolge der Zeilen.</translation>
    </message>
    <message>
        <source>The names are taken from column %1 (--columns).</source>
        <translation>Die Namen werden Spalte %1 entnommen (--columns).</translation>
    </message>
    <message>
        <source>The numbers that start the lines are read as part of the names, not as indices (--separator space).</source>
        <translation>Die Zahlen am Zeilenanfang werden als Teil der Namen gelesen, nicht als Indizes (--separator space).</translation>
    </message>
    <message>
        <source>The numbers that start the lines are read as indices, not as part of the names (--separator none).</source>
        <translation>Die Zahlen am Zeilenanfang werden als Indizes gelesen, nicht als Teil der Namen (--separator none).</translation>
    </message>
    <message>
        <source>The numbers that end the lines are read as indices, not as part of the names (--separator none).</source>
        <translation>Die Zahlen am Zeilenende werden als Indizes gelesen, nicht als Teil der Namen (--separator none).</translation>
    </message>
    <message>
        <source>This is a label map of TensorFlow, whose ids need not be the model&apos;s indices. Give the names one a line, in the model&apos;s order.</source>
        <translation>Dies ist eine Label-Map von TensorFlow, deren IDs nicht die Indizes des Modells sein müssen. Geben Sie einen Namen je Zeile an, in der Reihenfolge des Modells.</translation>
    </message>
    <message>
        <source>The text nests too deeply to be a list of labels.</source>
        <translation>Der Text ist für eine Liste von Labels zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON, YAML or Python: %2.</source>
        <translation>Zeile %1 ist kein gültiges JSON, YAML oder Python: %2.</translation>
    </message>
    <message>
        <source>A class has no name. Give a list of names, or a map from indices to names.</source>
        <translation>Eine Klasse hat keinen Namen. Geben Sie eine Liste von Namen oder eine Zuordnung von Indizes zu Namen an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the index %2, which is negative or taken.</source>
        <translation>„%1“ hat den Index %2, der negativ oder schon vergeben ist.</translation>
    </message>
    <message>
        <source>There is no list of names, no map between names and indices, and no key such as &quot;names&quot; or &quot;id2label&quot;.</source>
        <translation>Es gibt keine Liste von Namen, keine Zuordnung zwischen Namen und Indizes und keinen Schlüssel wie „names“ oder „id2label“.</translation>
    </message>
    <message>
        <source>The scores are shown as the model gives them.</source>
        <translation>Die Scores werden so gezeigt, wie das Modell sie liefert.</translation>
    </message>
    <message>
        <source>No sigmoid gives this number, so it is taken as the logit of &quot;%1&quot;.</source>
        <translation>Diese Zahl stammt nicht von einem Sigmoid und gilt daher als Logit von „%1“.</translation>
    </message>
    <message>
        <source>No sigmoid gives this number, but it is taken as the probability of &quot;%1&quot;.</source>
        <translation>Diese Zahl stammt nicht von einem Sigmoid, gilt aber als Wahrscheinlichkeit von „%1“.</translation>
    </message>
    <message>
        <source>; the largest is at index %1</source>
        <translation>; der größte Wert steht bei Index %1</translation>
    </message>
    <message>
        <source>No output holds a score for each class, so none is ranked or labelled.</source>
        <translation>Keine Ausgabe enthält einen Score je Klasse, daher wird keine gereiht oder beschriftet.</translation>
    </message>
    <message>
        <source>The commas are read as separating two columns, not as decimal marks (--separator, --decimal).</source>
        <translation>Die Kommas werden als Trennung zweier Spalten gelesen, nicht als Dezimalzeichen (--separator, --decimal).</translation>
    </message>
    <message>
        <source>Line %1 has one cell, so the commas are read as parts of numbers, not as separating columns (--separator).</source>
        <translation>Zeile %1 hat eine Zelle, daher werden die Kommas als Teil der Zahlen gelesen, nicht als Spaltentrenner (--separator).</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot; (--columns). The table has: %2.</source>
        <translation>Es gibt keine Spalte „%1“ (--columns). Die Tabelle hat: %2.</translation>
    </message>
    <message>
        <source>Line %1 starts with # and is passed over as a comment, as is any other such line.</source>
        <translation>Zeile %1 beginnt mit # und wird als Kommentar übergangen, wie jede weitere solche Zeile.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is taken for a header (--header).</source>
        <translation>Zeile %1: „%2“ wird als Kopfzeile verstanden (--header).</translation>
    </message>
    <message>
        <source>Line %1 is read as data, though it may only number the columns (--header).</source>
        <translation>Zeile %1 wird als Daten gelesen, könnte aber nur die Spalten nummerieren (--header).</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is read as data, though it may be a header (--header).</source>
        <translation>Zeile %1: „%2“ wird als Daten gelesen, könnte aber eine Kopfzeile sein (--header).</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is passed over, as part of the header (--header).</source>
        <translation>Zeile %1: „%2“ wird als Teil der Kopfzeile übergangen (--header).</translation>
    </message>
    <message>
        <source>Line %1 has nothing that could be the header (--header).</source>
        <translation>Zeile %1 enthält nichts, was die Kopfzeile sein könnte (--header).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of columns, such as 1,3-5 or width,height.</source>
        <translation>„%1“ ist keine Liste von Spalten wie 1,3-5 oder width,height.</translation>
    </message>
    <message>
        <source>The shape %1 has more than the limit of %2 elements. Divide the tensor.</source>
        <translation>Die Form %1 hat mehr als die Grenze von %2 Elementen. Teilen Sie den Tensor.</translation>
    </message>
    <message>
        <source>%1: The file has been closed.</source>
        <translation>%1: Die Datei wurde geschlossen.</translation>
    </message>
    <message>
        <source>Waiting for its turn: %1</source>
        <translation>Wartet noch: %1</translation>
    </message>
    <message>
        <source>%1: Cancelled.</source>
        <translation>%1: Abgebrochen.</translation>
    </message>
    <message>
        <source>There is no room for a private copy of %1. If another program rewrites it before you save, your edits can only be applied to its new version.</source>
        <translation>Für eine eigene Kopie von %1 ist kein Platz. Überschreibt ein anderes Programm die Datei vor dem Speichern, lassen sich Ihre Änderungen nur noch auf die neue Version anwenden.</translation>
    </message>
    <message>
        <source>%1, which the HDF5 library cannot read</source>
        <translation>%1 (für die HDF5-Bibliothek nicht lesbar)</translation>
    </message>
    <message>
        <source>the values that the virtual dataset %1 takes from %2</source>
        <translation>die Werte, die der virtuelle Datensatz %1 aus %2 bezieht</translation>
    </message>
    <message>
        <source>It is a link to a group.</source>
        <translation>Es ist ein Link auf eine Gruppe.</translation>
    </message>
    <message>
        <source>%1: No more than %2 files can be open at once. Take fewer at a time, or raise the limit with &quot;ulimit -n&quot;.</source>
        <translation>%1: Höchstens %2 Dateien können zugleich geöffnet sein. Nehmen Sie weniger auf einmal, oder erhöhen Sie die Grenze mit „ulimit -n“.</translation>
    </message>
    <message>
        <source>%1 leads out of the folder.</source>
        <translation>%1 führt aus dem Ordner hinaus.</translation>
    </message>
    <message>
        <source>another program is writing it. Wait for that, or save under another name</source>
        <translation>ein anderes Programm schreibt sie gerade. Warten Sie das ab, oder speichern Sie unter einem anderen Namen</translation>
    </message>
    <message>
        <source>another program changed it meanwhile, and that version stays</source>
        <translation>ein anderes Programm hat sie inzwischen geändert, und diese Version bleibt erhalten</translation>
    </message>
    <message>
        <source>it is one of this command&apos;s inputs. Choose another name</source>
        <translation>sie ist eine der Eingaben dieses Befehls. Wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>It is a virtual dataset made of another, which is not followed.</source>
        <translation>Es ist ein virtueller Datensatz aus einem weiteren, dem nicht gefolgt wird.</translation>
    </message>
    <message>
        <source>Its kind of reference cannot be copied. Remove it.</source>
        <translation>Diese Art von Referenz kann nicht kopiert werden. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Its name is damaged.</source>
        <translation>Der Name ist beschädigt.</translation>
    </message>
    <message>
        <source>The group is damaged: it holds itself.</source>
        <translation>Die Gruppe ist beschädigt: Sie enthält sich selbst.</translation>
    </message>
    <message>
        <source>It lies deeper than the limit of %1 groups. Move it up, as with h5py&apos;s move().</source>
        <translation>Es liegt tiefer als die Grenze von %1 Gruppen. Verschieben Sie es nach oben, etwa mit move() von h5py.</translation>
    </message>
    <message>
        <source>HDF5 holds at most %1 axes. Write an npz file instead.</source>
        <translation>HDF5 fasst höchstens %1 Achsen. Schreiben Sie stattdessen eine npz-Datei.</translation>
    </message>
    <message>
        <source>the attributes of %1</source>
        <translation>die Attribute von %1</translation>
    </message>
    <message>
        <source>Not read: larger than the limit of %1 for an attribute. A save keeps it.</source>
        <translation>Nicht gelesen: größer als die Grenze von %1 für ein Attribut. Beim Speichern bleibt es erhalten.</translation>
    </message>
    <message>
        <source>Files that are not images are skipped (%2): %1</source>
        <translation>Dateien, die keine Bilder sind, werden übersprungen (%2): %1</translation>
    </message>
    <message>
        <source>Folders inside it are skipped (%2): %1</source>
        <translation>Ordner darin werden übersprungen (%2): %1</translation>
    </message>
    <message>
        <source>Pictures beside the folders of the classes are skipped (%2): %1</source>
        <translation>Bilder neben den Ordnern der Klassen werden übersprungen (%2): %1</translation>
    </message>
    <message>
        <source>Of files with several pages, only the first is read (%2): %1</source>
        <translation>Von Dateien mit mehreren Seiten wird nur die erste gelesen (%2): %1</translation>
    </message>
    <message>
        <source>It has a palette. In a folder, such pictures give their colours and not their indices.</source>
        <translation>Es hat eine Palette. In einem Ordner liefern solche Bilder ihre Farben und nicht ihre Indizes.</translation>
    </message>
    <message>
        <source>Its %1 pages differ in size or type, so they are a feed.</source>
        <translation>Seine %1 Seiten unterscheiden sich in Größe oder Typ und sind daher ein Feed.</translation>
    </message>
    <message>
        <source>It has a palette, and its colours are read. If it is a mask, its indices are %1:%2.</source>
        <translation>Es hat eine Palette, und gelesen werden die Farben. Ist es eine Maske, sind ihre Indizes %1:%2.</translation>
    </message>
    <message>
        <source>Its levels go up to %1, and are scaled so that white is %2.</source>
        <translation>Seine Stufen reichen bis %1 und werden so skaliert, dass Weiß %2 ist.</translation>
    </message>
    <message>
        <source>The image has more than the limit of %1 pixels. Crop it or scale it down.</source>
        <translation>Das Bild hat mehr als die Grenze von %1 Pixeln. Schneiden Sie es zu oder verkleinern Sie es.</translation>
    </message>
    <message>
        <source>The image has more than the limit of %1 pages. Divide it into several files.</source>
        <translation>Das Bild hat mehr als die Grenze von %1 Seiten. Teilen Sie es auf mehrere Dateien auf.</translation>
    </message>
    <message>
        <source>Only the first of its %1 frames is read.</source>
        <translation>Nur das erste seiner %1 Einzelbilder wird gelesen.</translation>
    </message>
    <message>
        <source>It has a palette, and its colours are read. If it is a mask, save it as PNG to get the indices.</source>
        <translation>Es hat eine Palette, und gelesen werden die Farben. Ist es eine Maske, speichern Sie es als PNG, um die Indizes zu erhalten.</translation>
    </message>
    <message>
        <source>Its samples of %1 bits are of a type that cannot be read.</source>
        <translation>Seine Werte mit %1 Bit sind von einem Typ, der nicht gelesen werden kann.</translation>
    </message>
    <message>
        <source>Its colours are converted to 8-bit RGB.</source>
        <translation>Seine Farben werden in 8-Bit-RGB umgewandelt.</translation>
    </message>
    <message>
        <source>The image is damaged, cut short or of a kind that cannot be read: %1</source>
        <translation>Das Bild ist beschädigt, abgeschnitten oder von einer Art, die nicht gelesen werden kann: %1</translation>
    </message>
    <message>
        <source>the MANIFEST&apos;s wiring to ports that do not exist</source>
        <translation>die Verbindungen des MANIFEST zu Ports, die es nicht gibt</translation>
    </message>
    <message>
        <source>Only %1 other files of a package are listed. A save keeps all of them.</source>
        <translation>Nur %1 weitere Dateien eines Pakets werden aufgeführt. Beim Speichern bleiben alle erhalten.</translation>
    </message>
    <message>
        <source>The package has %1 models; the limit is %2. Divide it into several.</source>
        <translation>Das Paket hat %1 Modelle; die Grenze ist %2. Teilen Sie es in mehrere auf.</translation>
    </message>
    <message>
        <source>A model of the type &quot;%1&quot; is compiled for its device, so it is kept but neither checked nor run.</source>
        <translation>Ein Modell des Typs „%1“ ist für sein Gerät kompiliert; es bleibt erhalten, wird aber weder geprüft noch ausgeführt.</translation>
    </message>
    <message>
        <source>The package&apos;s test case is from before these edits. Run it to see whether it still holds, or store a new one.</source>
        <translation>Der Testfall des Pakets ist älter als diese Änderungen. Führen Sie ihn aus, um zu sehen, ob er noch gilt, oder speichern Sie einen neuen.</translation>
    </message>
    <message>
        <source>It holds %1 tensors, but the package needs %2.</source>
        <translation>Sie enthält %1 Tensoren, aber das Paket braucht %2.</translation>
    </message>
    <message>
        <source>It has %1 for &quot;%2&quot;, which is %3.</source>
        <translation>Sie enthält %1 für „%2“, das aber %3 ist.</translation>
    </message>
    <message>
        <source>The npy header describes elements of more than the limit of %1. Save the fields as arrays of their own.</source>
        <translation>Der npy-Header beschreibt Elemente über der Grenze von %1. Speichern Sie die Felder als eigene Arrays.</translation>
    </message>
    <message>
        <source>The npy header is larger than the limit of %1. Save fewer fields in one array.</source>
        <translation>Der npy-Header ist größer als die Grenze von %1. Speichern Sie weniger Felder in einem Array.</translation>
    </message>
    <message>
        <source>More arrays follow the first. They are not read, as with numpy.load(), but a save keeps them.</source>
        <translation>Auf das erste Array folgen weitere. Sie werden wie bei numpy.load() nicht gelesen, bleiben beim Speichern aber erhalten.</translation>
    </message>
    <message>
        <source>Subgraphs are nested more than %1 deep, which is the limit. Export the model with fewer levels.</source>
        <translation>Teilgraphen sind tiefer als die Grenze von %1 Ebenen verschachtelt. Exportieren Sie das Modell mit weniger Ebenen.</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>ihr Ordner existiert nicht</translation>
    </message>
    <message>
        <source>%1 no longer uses %2, where its old weights still are. Delete that, unless a model in another folder needs it.</source>
        <translation>%1 verwendet %2 nicht mehr; dort liegen noch die alten Gewichte. Löschen Sie das, sofern kein Modell in einem anderen Ordner es braucht.</translation>
    </message>
    <message>
        <source>A tensor has more than the limit of %1 axes. Export it with fewer.</source>
        <translation>Ein Tensor hat mehr als die Grenze von %1 Achsen. Exportieren Sie ihn mit weniger.</translation>
    </message>
    <message>
        <source>A type is nested more than %1 deep, which is the limit. Export the model with a flatter one.</source>
        <translation>Ein Typ ist tiefer als die Grenze von %1 Ebenen verschachtelt. Exportieren Sie das Modell mit einem flacheren.</translation>
    </message>
    <message>
        <source>The header has %1, but the format&apos;s limit is 100 MB. Save the tensors in several files.</source>
        <translation>Der Header hat %1, aber die Grenze des Formats ist 100 MB. Speichern Sie die Tensoren in mehreren Dateien.</translation>
    </message>
    <message>
        <source>A compressed sound has a limit of %1 samples. Convert it to WAV or FLAC.</source>
        <translation>Komprimiertes Audio darf höchstens %1 Abtastwerte haben. Wandeln Sie es in WAV oder FLAC um.</translation>
    </message>
    <message>
        <source>The sound is damaged or cut short.</source>
        <translation>Das Audio ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The file may be cut short: %1 of about %2 frames are there.</source>
        <translation>Die Datei ist vielleicht abgeschnitten: %1 von etwa %2 Frames sind vorhanden.</translation>
    </message>
    <message>
        <source>%1 bytes follow the samples that the header counts, and are not read.</source>
        <translation>Auf die im Header gezählten Abtastwerte folgen %1 Bytes, die nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Its recorder left the length at 0, so the rest of the file is taken as samples.</source>
        <translation>Das Aufnahmeprogramm hat die Länge auf 0 gelassen; der Rest der Datei gilt daher als Abtastwerte.</translation>
    </message>
    <message>
        <source>The file is cut short: its last page is missing.</source>
        <translation>Die Datei ist abgeschnitten: Ihre letzte Seite fehlt.</translation>
    </message>
    <message>
        <source>Line %1: a bracket is not closed.</source>
        <translation>Zeile %1: Eine Klammer wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>Line %1: the lists differ in length or depth.</source>
        <translation>Zeile %1: Die Listen unterscheiden sich in Länge oder Tiefe.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a number.</source>
        <translation>Zeile %1: „%2“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Line %1 is read as data, though it may hold totals.</source>
        <translation>Zeile %1 wird als Daten gelesen, könnte aber Summen enthalten.</translation>
    </message>
    <message>
        <source>Line %1 has a whole number that float64, the table&apos;s type, may round.</source>
        <translation>Zeile %1 hat eine ganze Zahl, die float64, der Typ der Tabelle, runden könnte.</translation>
    </message>
    <message>
        <source>Column %1 is empty and left out (--columns).</source>
        <translation>Spalte %1 ist leer und wird ausgelassen (--columns).</translation>
    </message>
    <message>
        <source>Column %1 has no name, so it is taken for the rows&apos; index and left out (--columns).</source>
        <translation>Spalte %1 hat keinen Namen, wird daher als Zeilenindex verstanden und ausgelassen (--columns).</translation>
    </message>
    <message>
        <source>Line %1: the comma in &quot;%2&quot; may be a decimal mark or group thousands. Say which the decimal mark is (--decimal).</source>
        <translation>Zeile %1: Das Komma in „%2“ kann Dezimalzeichen oder Tausendertrennzeichen sein. Geben Sie das Dezimalzeichen an (--decimal).</translation>
    </message>
    <message>
        <source>Line %1: the point in &quot;%2&quot; is read as a decimal mark, not as grouping thousands (--decimal).</source>
        <translation>Zeile %1: Der Punkt in „%2“ wird als Dezimalzeichen gelesen, nicht als Tausendertrennzeichen (--decimal).</translation>
    </message>
    <message>
        <source>Line %1 has a value in column %2, which is empty above. Give the column a name.</source>
        <translation>Zeile %1 hat einen Wert in Spalte %2, die darüber leer ist. Geben Sie der Spalte einen Namen.</translation>
    </message>
    <message>
        <source>A sparse tensor is read up to a dense size of %1. Export it in smaller parts.</source>
        <translation>Ein dünn besetzter Tensor wird bis zu einer dichten Größe von %1 gelesen. Exportieren Sie ihn in kleineren Teilen.</translation>
    </message>
    <message>
        <source>The index %1 is past the %2 values of its look-up table.</source>
        <translation>Der Index %1 liegt hinter den %2 Werten seiner Nachschlagetabelle.</translation>
    </message>
    <message>
        <source>Its version, %1, is newer than this version of Netloupe.</source>
        <translation>Die Version %1 ist neuer als diese Version von Netloupe.</translation>
    </message>
    <message>
        <source>Its look-up table or its indices of %1 bits do not fit %2.</source>
        <translation>Die Nachschlagetabelle oder die Indizes mit %1 Bit passen nicht zu %2.</translation>
    </message>
    <message>
        <source>The options of a custom operator are no FlexBuffer map, so they cannot be changed.</source>
        <translation>Die Optionen eines eigenen Operators sind keine FlexBuffer-Map und können daher nicht geändert werden.</translation>
    </message>
    <message>
        <source>The stored integers are written without their scales, for which the format has no place: %1. Write real values (--dequantize) to keep their meaning.</source>
        <translation>Die gespeicherten Ganzzahlen werden ohne ihre Skalierungen geschrieben, für die das Format keinen Platz hat: %1. Schreiben Sie reelle Werte (--dequantize), damit ihre Bedeutung erhalten bleibt.</translation>
    </message>
    <message>
        <source>The run needs at least %1 of memory, but the limit is %2. Use smaller inputs, or raise it with --memory-limit or in the Run panel&apos;s options.</source>
        <translation>Der Lauf braucht mindestens %1 Speicher, aber die Grenze ist %2. Verwenden Sie kleinere Eingaben, oder erhöhen Sie sie mit --memory-limit oder in den Optionen des Bereichs „Ausführen“.</translation>
    </message>
    <message>
        <source>The hash table &quot;%1&quot; is searched before anything was imported into it.</source>
        <translation>Die Hashtabelle „%1“ wird durchsucht, bevor etwas in sie importiert wurde.</translation>
    </message>
    <message>
        <source>The band from %1 to %2 Hz does not fit a spectrogram of %3 bins at %4 Hz.</source>
        <translation>Das Band von %1 bis %2 Hz passt nicht zu einem Spektrogramm mit %3 Bins bei %4 Hz.</translation>
    </message>
    <message>
        <source>%1 coefficients cannot be taken from %2 bands.</source>
        <translation>%1 Koeffizienten lassen sich nicht aus %2 Bändern gewinnen.</translation>
    </message>
    <message>
        <source>There are no edits to save.</source>
        <translation>Es gibt keine Änderungen zu speichern.</translation>
    </message>
    <message>
        <source>The last was made on %1.</source>
        <translation>Die letzte stammt vom %1.</translation>
    </message>
    <message>
        <source>The file has changed since then, so look at the result before you save.</source>
        <translation>Die Datei hat sich seitdem geändert; prüfen Sie das Ergebnis vor dem Speichern.</translation>
    </message>
    <message numerus="yes">
        <source>Netloupe ended while %1 had %n unsaved edit(s).</source>
        <translation>
            <numerusform>Netloupe wurde beendet, während %1 %n ungespeicherte Änderung hatte.</numerusform>
            <numerusform>Netloupe wurde beendet, während %1 %n ungespeicherte Änderungen hatte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore the edits</source>
        <translation>Änderungen wiederherstellen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Looking for unsaved edits</source>
        <translation>Ungespeicherte Änderungen werden gesucht</translation>
    </message>
    <message>
        <source>The edits of %1 would not survive a crash, so save soon. %2</source>
        <translation>Die Änderungen von %1 würden einen Absturz nicht überstehen; speichern Sie bald. %2</translation>
    </message>
    <message>
        <source>Restoring the edits of %1</source>
        <translation>Änderungen von %1 werden wiederhergestellt</translation>
    </message>
    <message>
        <source>The attribute &quot;%1&quot; of %2 is left out, since an earlier source has another.</source>
        <translation>Das Attribut „%1“ von %2 entfällt, da eine frühere Quelle ein anderes hat.</translation>
    </message>
    <message>
        <source>Its values are copied through memory, which has a limit of %1. Remove or divide it.</source>
        <translation>Die Werte werden über den Arbeitsspeicher kopiert, wofür eine Grenze von %1 gilt. Entfernen oder teilen Sie das Objekt.</translation>
    </message>
    <message>
        <source>The stored edit is damaged.</source>
        <translation>Die gespeicherte Änderung ist beschädigt.</translation>
    </message>
    <message>
        <source>The folder is no package, and has another %1 already. Choose an empty one.</source>
        <translation>Der Ordner ist kein Paket und enthält bereits eine andere Datei %1. Wählen Sie einen leeren Ordner.</translation>
    </message>
    <message>
        <source>it is a part of %1. Choose another name</source>
        <translation>sie ist ein Teil von %1. Wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>These attributes are left out, since the format has no place for them: %1.</source>
        <translation>Diese Attribute entfallen, da das Format keinen Platz für sie hat: %1.</translation>
    </message>
    <message>
        <source>Waiting for the edits</source>
        <translation>Warten auf die Änderungen</translation>
    </message>
    <message>
        <source>More data follows the values, and is not read: %1.</source>
        <translation>Auf die Werte folgen weitere Daten, die nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Read it as…</source>
        <translation>Lesen als…</translation>
    </message>
    <message>
        <source>Models, packages, containers, data files and workspaces to open</source>
        <translation>Zu öffnende Modelle, Pakete, Container, Datendateien und Arbeitsbereiche</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>The file has changed since then, and saving this state would replace that version.</source>
        <translation>Die Datei hat sich seitdem geändert, und das Speichern dieses Stands würde jene Version ersetzen.</translation>
    </message>
    <message>
        <source>Netloupe ended while %1 had unsaved edits that undo its last save.</source>
        <translation>Netloupe wurde beendet, während %1 ungespeicherte Änderungen hatte, die das letzte Speichern zurücknehmen.</translation>
    </message>
    <message>
        <source>The data was in a file that was never saved. Choose other data.</source>
        <translation>Die Daten lagen in einer Datei, die nie gespeichert wurde. Wählen Sie andere Daten.</translation>
    </message>
    <message>
        <source>Save &amp;workspace…</source>
        <translation>A&amp;rbeitsbereich speichern…</translation>
    </message>
    <message>
        <source>Netloupe workspace (*.netloupe)</source>
        <translation>Netloupe-Arbeitsbereich (*.netloupe)</translation>
    </message>
    <message>
        <source>Save the workspace</source>
        <translation>Arbeitsbereich speichern</translation>
    </message>
    <message>
        <source>%1 was not written: the name of a workspace must end in .netloupe.</source>
        <translation>%1 wurde nicht geschrieben: Der Name eines Arbeitsbereichs muss auf .netloupe enden.</translation>
    </message>
    <message>
        <source>A workspace holds no edits, so save these files too: %1.</source>
        <translation>Ein Arbeitsbereich enthält keine Änderungen; speichern Sie daher auch diese Dateien: %1.</translation>
    </message>
    <message>
        <source>Netloupe ended while it restored the last session, so it has not opened %1 again.</source>
        <translation>Netloupe wurde beim Wiederherstellen der letzten Sitzung beendet und hat %1 daher nicht erneut geöffnet.</translation>
    </message>
    <message>
        <source>Restore the session</source>
        <translation>Sitzung wiederherstellen</translation>
    </message>
    <message>
        <source>Session of %1: %2</source>
        <translation>Sitzung vom %1: %2</translation>
    </message>
    <message>
        <source>This session will not come back at the next start. %1</source>
        <translation>Diese Sitzung wird beim nächsten Start nicht wiederhergestellt. %1</translation>
    </message>
    <message>
        <source>%1 is undone to before its last save, and that cannot be done to another version.</source>
        <translation>%1 ist auf einen Stand vor dem letzten Speichern zurückgesetzt; das lässt sich nicht auf eine andere Version übertragen.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Opening the workspace</source>
        <translation>Arbeitsbereich wird geöffnet</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 muss true oder false sein.</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>%1 is no path.</source>
        <translation>%1 ist kein Pfad.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3.</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>%1 must be one of %2.</source>
        <translation>%1 muss eines von %2 sein.</translation>
    </message>
    <message>
        <source>%1 must be a list of at most %2.</source>
        <translation>%1 muss eine Liste mit höchstens %2 Einträgen sein.</translation>
    </message>
    <message>
        <source>%1 must be an object in braces.</source>
        <translation>%1 muss ein Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>%1 is not a known key.</source>
        <translation>%1 ist kein bekannter Schlüssel.</translation>
    </message>
    <message>
        <source>A workspace may have %1, but this has %2.</source>
        <translation>Ein Arbeitsbereich darf %1 groß sein, dieser hat aber %2.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>This is no workspace: it has no version number in &quot;%1&quot;.</source>
        <translation>Dies ist kein Arbeitsbereich: In „%1“ steht keine Versionsnummer.</translation>
    </message>
    <message>
        <source>The comparison of %1 with %2 is set up, and has not been run yet.</source>
        <translation>Der Vergleich von %1 mit %2 ist eingerichtet und wurde noch nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Start from nothing: %1</source>
        <translation>Mit einer leeren Datei beginnen: %1</translation>
    </message>
    <message>
        <source>Folder of images</source>
        <translation>Ordner mit Bildern</translation>
    </message>
    <message>
        <source>ONNX test data</source>
        <translation>ONNX-Testdaten</translation>
    </message>
    <message>
        <source>TFLite model</source>
        <translation>TFLite-Modell</translation>
    </message>
    <message>
        <source>circle model</source>
        <translation>circle-Modell</translation>
    </message>
    <message>
        <source>The HDF5 library crashed or stalled while it wrote this.</source>
        <translation>Die HDF5-Bibliothek ist beim Schreiben abgestürzt oder hängen geblieben.</translation>
    </message>
    <message>
        <source>%1 is damaged in a way that crashes or stalls the HDF5 library. Remove it, and save again.</source>
        <translation>%1 ist so beschädigt, dass die HDF5-Bibliothek abstürzt oder hängt. Entfernen Sie es und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>The image is damaged in a way that crashes or stalls its decoder. Write or copy the file again.</source>
        <translation>Das Bild ist so beschädigt, dass sein Decoder abstürzt oder hängt. Schreiben oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>The sound is damaged in a way that crashes or stalls its decoder. Write or copy the file again.</source>
        <translation>Der Ton ist so beschädigt, dass sein Decoder abstürzt oder hängt. Schreiben oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>No memory can be shared with the worker process: %1.</source>
        <translation>Mit dem Hilfsprozess kann kein Speicher geteilt werden: %1.</translation>
    </message>
    <message>
        <source>What the worker process sent is damaged. Try again.</source>
        <translation>Was der Hilfsprozess gesendet hat, ist beschädigt. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 ends as soon as it is started. Install Netloupe again.</source>
        <translation>%1 endet sofort nach dem Start. Installieren Sie Netloupe erneut.</translation>
    </message>
    <message>
        <source>en</source>
        <translation>de</translation>
    </message>
    <message>
        <source>The worker process was killed or stopped %1 times in a row, perhaps for lack of memory.</source>
        <translation>Der Hilfsprozess wurde %1-mal in Folge beendet oder angehalten, vielleicht aus Speichermangel.</translation>
    </message>
    <message>
        <source>Save although something would be lost, or the edits make the file invalid</source>
        <translation>Speichern, obwohl etwas verloren ginge oder die Änderungen die Datei ungültig machen</translation>
    </message>
    <message>
        <source>ONNX Runtime ended unexpectedly while it tried the model.</source>
        <translation>ONNX Runtime wurde beim Ausprobieren des Modells unerwartet beendet.</translation>
    </message>
    <message>
        <source>Extract a part from here…</source>
        <translation>Ab hier einen Teil herauslösen…</translation>
    </message>
    <message>
        <source>One step would be %1. Run the model to see this tensor&apos;s values here.</source>
        <translation>Ein Schritt wäre %1. Führen Sie das Modell aus, um hier die Werte dieses Tensors zu sehen.</translation>
    </message>
    <message>
        <source>One step would be %1, and about %2% of the values would be clipped. Click the plot to move the nearer end.</source>
        <translation>Ein Schritt wäre %1, und etwa %2 % der Werte würden abgeschnitten. Ein Klick ins Diagramm verschiebt das nähere Ende.</translation>
    </message>
    <message>
        <source>Fit to the values</source>
        <translation>An die Werte anpassen</translation>
    </message>
    <message>
        <source>The edits have made the file invalid:</source>
        <translation>Die Änderungen haben die Datei ungültig gemacht:</translation>
    </message>
    <message>
        <source>Click the node at the part&apos;s other end. All between them is included.</source>
        <translation>Klicken Sie auf den Knoten am anderen Ende des Teils. Alles dazwischen gehört dazu.</translation>
    </message>
    <message>
        <source>The part has %1, %2 and %3.</source>
        <translation>Der Teil hat %1, %2 und %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input(s)</source>
        <translation>
            <numerusform>%n Eingang</numerusform>
            <numerusform>%n Eingänge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n output(s)</source>
        <translation>
            <numerusform>%n Ausgang</numerusform>
            <numerusform>%n Ausgänge</numerusform>
        </translation>
    </message>
    <message>
        <source>The edits have made %1 invalid. %2</source>
        <translation>Die Änderungen haben %1 ungültig gemacht. %2</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Node %1 (%2): Its input %3 does not fit its fixed shape %4.</source>
        <translation>Knoten %1 (%2): Sein Eingang %3 passt nicht zu seiner festen Form %4.</translation>
    </message>
    <message>
        <source>Set the range of %1 from %2 to %3</source>
        <translation>Bereich von %1 auf %2 bis %3 setzen</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Requantise a tensor to a real range, and all that depends on its scale</source>
        <translation>Einen Tensor und alles, was von seiner Skala abhängt, auf einen reellen Bereich neu quantisieren</translation>
    </message>
    <message>
        <source>Set the range</source>
        <translation>Bereich festlegen</translation>
    </message>
    <message>
        <source>The minimum must be a number below the maximum.</source>
        <translation>Das Minimum muss eine Zahl unter dem Maximum sein.</translation>
    </message>
    <message>
        <source>No float32 scale gives the range from %1 to %2.</source>
        <translation>Keine float32-Skala ergibt den Bereich von %1 bis %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no range to set. That takes a tensor of 16 bits or fewer with a scale.</source>
        <translation>„%1“ hat keinen einstellbaren Bereich. Dazu braucht es einen Tensor mit höchstens 16 Bit und einer Skala.</translation>
    </message>
    <message>
        <source>The range of &quot;%1&quot; must start at 0: it may stand in for a ReLU.</source>
        <translation>Der Bereich von „%1“ muss bei 0 beginnen: Er kann für eine ReLU stehen.</translation>
    </message>
    <message>
        <source>The range cannot change. %1</source>
        <translation>Der Bereich lässt sich nicht ändern. %1</translation>
    </message>
    <message>
        <source>The new input &quot;%1&quot; holds sizes or indices. The model runs only for values that fit.</source>
        <translation>Der neue Eingang „%1“ enthält Größen oder Indizes. Das Modell läuft nur mit passenden Werten.</translation>
    </message>
    <message>
        <source>At so fine a scale, its values do not fit %1.</source>
        <translation>Bei einer so feinen Skala passen die Werte nicht in %1.</translation>
    </message>
    <message>
        <source>The bias &quot;%1&quot; would need another scale, but several nodes share it.</source>
        <translation>Der Bias „%1“ bräuchte eine andere Skala, aber mehrere Knoten teilen ihn.</translation>
    </message>
    <message>
        <source>Node %1 (%2) gives &quot;%3&quot; a fixed range.</source>
        <translation>Knoten %1 (%2) gibt „%3“ einen festen Bereich.</translation>
    </message>
    <message>
        <source>Node %1 (%2) depends on the scale of &quot;%3&quot; in a way that cannot be followed.</source>
        <translation>Knoten %1 (%2) hängt auf eine Weise von der Skala von „%3“ ab, die sich nicht nachführen lässt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must have the scale that the caller of its subgraph gives or expects.</source>
        <translation>„%1“ muss die Skala haben, die der Aufrufer seines Teilgraphen liefert oder erwartet.</translation>
    </message>
    <message>
        <source>quantised %1</source>
        <translation>%1 (quantisiert)</translation>
    </message>
    <message>
        <source>%1 has no kernel for this operator.</source>
        <translation>%1 hat keinen Kernel für diesen Operator.</translation>
    </message>
    <message>
        <source>Its version is %1, but %2 knows it from version %3 on.</source>
        <translation>Seine Version ist %1, aber %2 kennt ihn erst ab Version %3.</translation>
    </message>
    <message>
        <source>%1 needs its %2.</source>
        <translation>%1 braucht seinen %2.</translation>
    </message>
    <message>
        <source>%1 takes no %2 for this operator.</source>
        <translation>%1 nimmt bei diesem Operator keinen %2.</translation>
    </message>
    <message>
        <source>It is %1, but here %2 takes only %3.</source>
        <translation>Er ist %1, aber hier nimmt %2 nur %3.</translation>
    </message>
    <message>
        <source>It has %1 axes, but here %2 takes %3 at most.</source>
        <translation>Er hat %1 Achsen, aber hier nimmt %2 höchstens %3.</translation>
    </message>
    <message>
        <source>It has %1, but the output has %2. %3 needs them equal here; a QUANTIZE converts between scales.</source>
        <translation>Er hat %1, aber der Ausgang hat %2. %3 braucht hier gleiche Werte; ein QUANTIZE wandelt zwischen Skalen um.</translation>
    </message>
    <message>
        <source>It has %1, but here %2 always gives %3.</source>
        <translation>Er hat %1, aber hier liefert %2 immer %3.</translation>
    </message>
    <message>
        <source>Its zero point is not 0, which is all that %1 takes here.</source>
        <translation>Sein Nullpunkt ist nicht 0, und %1 nimmt hier keinen anderen.</translation>
    </message>
    <message>
        <source>It has scales along axis %1, which %2 does not take for %3 here.</source>
        <translation>Er hat Skalen entlang Achse %1, was %2 hier für %3 nicht nimmt.</translation>
    </message>
    <message>
        <source>Its scale is %1 times finer than that of the products. %2 refuses %3 or more.</source>
        <translation>Seine Skala ist %1-mal feiner als die der Produkte. %2 lehnt %3 oder mehr ab.</translation>
    </message>
    <message>
        <source>It has %1 scales, but the weights have %2.</source>
        <translation>Er hat %1 Skalen, aber die Gewichte haben %2.</translation>
    </message>
    <message>
        <source>Its scale is %1, but that of the input times that of the weights is %2. %3 refuses the node, or adds another bias than this says.</source>
        <translation>Seine Skala ist %1, aber die des Eingangs mal die der Gewichte ist %2. %3 lehnt den Knoten ab oder addiert einen anderen Bias als hier angegeben.</translation>
    </message>
    <message>
        <source>Node %1 (%2)</source>
        <translation>Knoten %1 (%2)</translation>
    </message>
    <message>
        <source>a scale for each channel</source>
        <translation>eine Skala je Kanal</translation>
    </message>
    <message>
        <source>the scale %1 and the zero point %2</source>
        <translation>die Skala %1 und den Nullpunkt %2</translation>
    </message>
    <message>
        <source>the package&apos;s test case, which no longer fits its inputs and outputs</source>
        <translation>den Testfall des Pakets, der nicht mehr zu dessen Ein- und Ausgängen passt</translation>
    </message>
    <message>
        <source>the link %1</source>
        <translation>den Link %1</translation>
    </message>
    <message>
        <source>This is not an ORT model: it lacks the identifier ORTM.</source>
        <translation>Dies ist kein ORT-Modell: Die Kennung ORTM fehlt.</translation>
    </message>
    <message>
        <source>The model has no graph.</source>
        <translation>Das Modell hat keinen Graphen.</translation>
    </message>
    <message>
        <source>ONNX Runtime model</source>
        <translation>ONNX-Runtime-Modell</translation>
    </message>
    <message>
        <source>The file repeats its own parts more than %1 times, which is the limit. It is likely damaged.</source>
        <translation>Die Datei wiederholt ihre eigenen Teile mehr als %1-mal, was die Grenze ist. Sie ist vermutlich beschädigt.</translation>
    </message>
    <message>
        <source>%1 texts do not fit the shape %2.</source>
        <translation>%1 Texte passen nicht zur Form %2.</translation>
    </message>
    <message>
        <source>data that belongs to no tensor (%1)</source>
        <translation>Daten, die zu keinem Tensor gehören (%1)</translation>
    </message>
    <message>
        <source>The nodes are no longer in the order that it asks for.</source>
        <translation>Die Knoten stehen nicht mehr in der verlangten Reihenfolge.</translation>
    </message>
    <message>
        <source>Two tensors of an accelerator would now overlap.</source>
        <translation>Zwei Tensoren eines Beschleunigers würden sich nun überlappen.</translation>
    </message>
    <message>
        <source>It cannot follow the edits.</source>
        <translation>Es kann den Änderungen nicht folgen.</translation>
    </message>
    <message>
        <source>the ability to run (%1)</source>
        <translation>die Lauffähigkeit (%1)</translation>
    </message>
    <message>
        <source>It has fields that are newer than this version of Netloupe.</source>
        <translation>Es hat Felder, die neuer sind als diese Version von Netloupe.</translation>
    </message>
    <message>
        <source>The lowest score of a detector&apos;s boxes; 0.4 by default</source>
        <translation>Die niedrigste Bewertung der Boxen eines Detektors; standardmäßig 0.4</translation>
    </message>
    <message>
        <source>The intersection over union above which the worse of two boxes goes</source>
        <translation>Das Verhältnis von Schnitt zu Vereinigung, ab dem die schlechtere von zwei Boxen entfällt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from 0 to 1.</source>
        <translation>„%1“ ist keine Zahl von 0 bis 1.</translation>
    </message>
    <message>
        <source>detections (score, class, and left, top, right and bottom as shares of the input)</source>
        <translation>Erkennungen (Bewertung, Klasse, sowie links, oben, rechts und unten als Anteile der Eingabe)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>The same figure before the last edit</source>
        <translation>Derselbe Wert vor der letzten Änderung</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>No answer has changed.</source>
        <translation>Keine Antwort hat sich geändert.</translation>
    </message>
    <message>
        <source>Only changed answers (%1)</source>
        <translation>Nur geänderte Antworten (%1)</translation>
    </message>
    <message>
        <source>values in the model compared with</source>
        <translation>Werte im verglichenen Modell</translation>
    </message>
    <message>
        <source>values in this model</source>
        <translation>Werte in diesem Modell</translation>
    </message>
    <message>
        <source>Set the range of %1</source>
        <translation>Bereich von %1 festlegen</translation>
    </message>
    <message numerus="yes">
        <source>and %n more like it</source>
        <translation>
            <numerusform>und %n ähnliches</numerusform>
            <numerusform>und %n ähnliche</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems were found in this file.</source>
        <translation>In dieser Datei wurden keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Show this output as</source>
        <translation>Diesen Ausgang zeigen als</translation>
    </message>
    <message>
        <source>What it seems to be</source>
        <translation>Was er zu sein scheint</translation>
    </message>
    <message>
        <source>A mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>A pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>background</source>
        <translation>Hintergrund</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) with this score or more.</source>
        <translation>
            <numerusform>%n Punkt mit mindestens dieser Bewertung.</numerusform>
            <numerusform>%n Punkte mit mindestens dieser Bewertung.</numerusform>
        </translation>
    </message>
    <message>
        <source>No box has this score.</source>
        <translation>Keine Box hat diese Bewertung.</translation>
    </message>
    <message>
        <source>Show the result large</source>
        <translation>Das Ergebnis groß zeigen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation>Tippen Sie, was Sie tun möchten</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Look at a model or data, run it and edit it</source>
        <translation>Ein Modell oder Daten ansehen, ausführen und bearbeiten</translation>
    </message>
    <message>
        <source>Find where two models or runs differ</source>
        <translation>Finden, wo zwei Modelle oder Läufe abweichen</translation>
    </message>
    <message>
        <source>Find a co&amp;mmand…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>They agree as far as both have run.</source>
        <translation>Sie stimmen überein, soweit beide gelaufen sind.</translation>
    </message>
    <message>
        <source>They agree exactly.</source>
        <translation>Sie stimmen genau überein.</translation>
    </message>
    <message>
        <source>They agree within the tolerance.</source>
        <translation>Sie stimmen innerhalb der Toleranz überein.</translation>
    </message>
    <message>
        <source>They agree: no tensor differs by more than rounding explains.</source>
        <translation>Sie stimmen überein: Kein Tensor weicht mehr ab, als Rundung erklärt.</translation>
    </message>
    <message>
        <source>The output has %1; before the edit it had %2.</source>
        <translation>Der Ausgang hat %1; vor der Änderung hatte er %2.</translation>
    </message>
    <message>
        <source>The output has %1.</source>
        <translation>Der Ausgang hat %1.</translation>
    </message>
    <message>
        <source>Changed answers: %1 of %2.</source>
        <translation>Geänderte Antworten: %1 von %2.</translation>
    </message>
    <message>
        <source>Test case</source>
        <translation>Testfall</translation>
    </message>
    <message>
        <source>Values above %1 are taken for class 1.</source>
        <translation>Werte über %1 gelten als Klasse 1.</translation>
    </message>
    <message>
        <source>The boxes are decoded with BlazeFace&apos;s anchors, whose number fits.</source>
        <translation>Die Boxen werden mit den Ankern von BlazeFace dekodiert, deren Anzahl passt.</translation>
    </message>
    <message>
        <source>The boxes are decoded with SSD&apos;s usual anchors, whose number fits.</source>
        <translation>Die Boxen werden mit den üblichen Ankern von SSD dekodiert, deren Anzahl passt.</translation>
    </message>
    <message>
        <source>The boxes are decoded as YOLO&apos;s, whose number of cells fits.</source>
        <translation>Die Boxen werden wie bei YOLO dekodiert, dessen Zellenzahl passt.</translation>
    </message>
    <message>
        <source>The four numbers of a box are taken for its corners.</source>
        <translation>Die vier Zahlen einer Box gelten als ihre Ecken.</translation>
    </message>
    <message>
        <source>The %1 boxes are not corners, and their anchors are not known.</source>
        <translation>Die %1 Boxen sind keine Ecken, und ihre Anker sind nicht bekannt.</translation>
    </message>
    <message>
        <source>The test case is stored. Save the package to run it.</source>
        <translation>Der Testfall ist abgelegt. Speichern Sie das Paket, um ihn auszuführen.</translation>
    </message>
    <message>
        <source>Double-click to enter this model. Drag from an output to an input to connect them, or from an input to the background to disconnect it.</source>
        <translation>Ein Doppelklick öffnet dieses Modell. Ziehen Sie von einem Ausgang zu einem Eingang, um sie zu verbinden, oder von einem Eingang auf den Hintergrund, um ihn zu trennen.</translation>
    </message>
    <message>
        <source>Keep only this part</source>
        <translation>Nur diesen Teil behalten</translation>
    </message>
    <message>
        <source>%1% of the area</source>
        <translation>%1 % der Fläche</translation>
    </message>
    <message>
        <source>Edits are listed for what is selected: a file, a node or a tensor.</source>
        <translation>Änderungen werden für die Auswahl aufgeführt: eine Datei, einen Knoten oder einen Tensor.</translation>
    </message>
    <message>
        <source>The largest error is in &quot;%1&quot;, which has %2.</source>
        <translation>Der größte Fehler liegt in „%1“ mit %2.</translation>
    </message>
    <message>
        <source>They differ.</source>
        <translation>Sie weichen ab.</translation>
    </message>
    <message>
        <source>It is an unpacked constant, which the default delegate of %1 cannot give as an output.</source>
        <translation>Er ist eine entpackte Konstante, die der Standard-Delegate von %1 nicht als Ausgang liefern kann.</translation>
    </message>
    <message>
        <source>The edits make the file invalid. %1 Use --force to save all the same.</source>
        <translation>Die Änderungen machen die Datei ungültig. %1 Mit --force wird trotzdem gespeichert.</translation>
    </message>
    <message>
        <source>Compare these</source>
        <translation>Diese vergleichen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Copy the unsaved edits as a command</source>
        <translation>Ungespeicherte Änderungen als Befehl kopieren</translation>
    </message>
    <message>
        <source>The command is on the clipboard. Replace OUT with the file to write.</source>
        <translation>Der Befehl liegt in der Zwischenablage. Ersetzen Sie OUT durch die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>As a feed</source>
        <translation>Als Feed</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds data that a command cannot spell out.</source>
        <translation>„%1“ enthält Daten, die sich in einem Befehl nicht ausschreiben lassen.</translation>
    </message>
    <message>
        <source>This workspace has version %1, but this Netloupe reads only up to version %2. Open it with a newer Netloupe.</source>
        <translation>Dieser Arbeitsbereich hat Version %1, dieses Netloupe liest aber nur bis Version %2. Öffnen Sie ihn mit einem neueren Netloupe.</translation>
    </message>
    <message>
        <source>For both models, or for A and B: %1. If A and B are one file, a single name is B&apos;s</source>
        <translation>Für beide Modelle oder für A und B: %1. Sind A und B eine Datei, gilt ein einzelner Name für B</translation>
    </message>
    <message>
        <source>Give one name, or one for each side.</source>
        <translation>Geben Sie einen Namen an oder einen je Seite.</translation>
    </message>
    <message>
        <source>Only TFLite and circle models can be run in the arithmetic &quot;%1&quot;.</source>
        <translation>Nur TFLite- und circle-Modelle laufen in der Arithmetik „%1“.</translation>
    </message>
    <message>
        <source>arithmetic: %1</source>
        <translation>Arithmetik: %1</translation>
    </message>
    <message>
        <source>May be FILE itself. .tflite and .circle convert, and .cc, .c or .h is a C array; a package is a folder or a .zip</source>
        <translation>Darf FILE selbst sein. .tflite und .circle werden umgewandelt, .cc, .c oder .h ist ein C-Array; ein Paket ist ein Ordner oder ein .zip</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>Planned tensors and scratch</source>
        <translation>Geplante Tensoren und Scratch-Speicher</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>Persistent</source>
        <translation>Dauerhaft</translation>
    </message>
    <message>
        <source>RAM in all</source>
        <translation>RAM insgesamt</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>The peak is at %1.</source>
        <translation>Die Spitze liegt bei %1.</translation>
    </message>
    <message>
        <source>A better plan needs %1 bytes, %2 fewer. &quot;edit --plan-memory %3&quot; stores it in the model.</source>
        <translation>Ein besserer Plan braucht %1 Bytes, %2 weniger. „edit --plan-memory %3“ speichert ihn im Modell.</translation>
    </message>
    <message>
        <source>Cannot run: %1</source>
        <translation>Läuft nicht: %1</translation>
    </message>
    <message>
        <source>On the CPU: %1</source>
        <translation>Auf der CPU: %1</translation>
    </message>
    <message>
        <source>Further nodes on the CPU: %1. %2</source>
        <translation>Weitere Knoten auf der CPU: %1. %2</translation>
    </message>
    <message>
        <source>Partitions: %1</source>
        <translation>Partitionen: %1</translation>
    </message>
    <message>
        <source>The rules are those of %1.</source>
        <translation>Es gelten die Regeln von %1.</translation>
    </message>
    <message>
        <source>Say whether a model fits a device and runs there; exit 1 if not</source>
        <translation>Sagen, ob ein Modell auf ein Gerät passt und dort läuft; sonst Exit 1</translation>
    </message>
    <message>
        <source>A TFLite model, or FILE:KEY for one in a blob</source>
        <translation>Ein TFLite-Modell oder FILE:KEY für eines in einem Blob</translation>
    </message>
    <message>
        <source>The runtime or accelerator</source>
        <translation>Die Laufzeit oder der Beschleuniger</translation>
    </message>
    <message>
        <source>What the device has for the model: bytes, 256K or 1M</source>
        <translation>Was das Gerät für das Modell hat: Bytes, 256K oder 1M</translation>
    </message>
    <message>
        <source>The same for flash</source>
        <translation>Dasselbe für Flash</translation>
    </message>
    <message>
        <source>Whose rounding a TFLite or circle model gets. Default: reference</source>
        <translation>Wessen Rundung ein TFLite- oder circle-Modell erhält. Standard: reference</translation>
    </message>
    <message>
        <source>The arithmetic of A</source>
        <translation>Die Arithmetik von A</translation>
    </message>
    <message>
        <source>The arithmetic of B</source>
        <translation>Die Arithmetik von B</translation>
    </message>
    <message>
        <source>Compare &amp;arithmetics…</source>
        <translation>Arith&amp;metiken vergleichen…</translation>
    </message>
    <message>
        <source>Save as a C array…</source>
        <translation>Als C-Array speichern…</translation>
    </message>
    <message>
        <source>C array (*.cc *.cpp *.c *.h)</source>
        <translation>C-Array (*.cc *.cpp *.c *.h)</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>läuft nicht</translation>
    </message>
    <message>
        <source>CPU: breaks a rule</source>
        <translation>CPU: verletzt eine Regel</translation>
    </message>
    <message>
        <source>Tensors (an estimate), with the peak at %1</source>
        <translation>Tensoren (geschätzt), mit der Spitze bei %1</translation>
    </message>
    <message>
        <source>Tensors by the offline plan, with the peak at %1</source>
        <translation>Tensoren nach dem Offline-Plan, mit der Spitze bei %1</translation>
    </message>
    <message>
        <source>Tensors and scratch, with the peak at %1</source>
        <translation>Tensoren und Scratch-Speicher, mit der Spitze bei %1</translation>
    </message>
    <message>
        <source>gaps that the planner leaves</source>
        <translation>Lücken, die der Planer lässt</translation>
    </message>
    <message>
        <source>Persistent (an estimate): kernels&apos; state, variables and bookkeeping</source>
        <translation>Dauerhaft (geschätzt): Zustand der Kernel, Variablen und Verwaltung</translation>
    </message>
    <message>
        <source>Persistent (an estimate): variables and packed weights</source>
        <translation>Dauerhaft (geschätzt): Variablen und gepackte Gewichte</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The RAM that the device has for the model</source>
        <translation>Das RAM, das das Gerät für das Modell hat</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>The flash that the device has for the model</source>
        <translation>Der Flash, den das Gerät für das Modell hat</translation>
    </message>
    <message>
        <source>An edit: the next save stores the tensors&apos; offsets as the model&apos;s offline plan</source>
        <translation>Eine Änderung: Das nächste Speichern legt die Offsets der Tensoren als Offline-Plan des Modells ab</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>RAM</translation>
    </message>
    <message>
        <source>Open or select a TFLite model to see whether it fits a device and runs there.</source>
        <translation>Öffnen oder wählen Sie ein TFLite-Modell, um zu sehen, ob es auf ein Gerät passt und dort läuft.</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Plane…</translation>
    </message>
    <message>
        <source>Store a better plan: %1 less</source>
        <translation>Besseren Plan ablegen: %1 weniger</translation>
    </message>
    <message>
        <source>The arena, as offset against time</source>
        <translation>Die Arena, als Offset über der Zeit</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>at the peak</source>
        <translation>an der Spitze</translation>
    </message>
    <message>
        <source>your RAM, less the persistent part</source>
        <translation>Ihr RAM ohne den dauerhaften Teil</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>Scratch-Speicher</translation>
    </message>
    <message>
        <source>other tensors</source>
        <translation>andere Tensoren</translation>
    </message>
    <message>
        <source>%1 bytes at %2</source>
        <translation>%1 Bytes bei %2</translation>
    </message>
    <message>
        <source>Arithmetic: %1</source>
        <translation>Arithmetik: %1</translation>
    </message>
    <message>
        <source>Whose rounding the model gets. Choose what your device runs</source>
        <translation>Wessen Rundung das Modell erhält. Wählen Sie, was auf Ihrem Gerät läuft</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>Run in %1</source>
        <translation>In %1 ausführen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>See whether a model fits a device and runs there</source>
        <translation>Sehen, ob ein Modell auf ein Gerät passt und dort läuft</translation>
    </message>
    <message>
        <source>node %1 (%2), in %3.</source>
        <translation>Knoten %1 (%2), in %3.</translation>
    </message>
    <message>
        <source>Plan the memory for %1</source>
        <translation>Speicher für %1 planen</translation>
    </message>
    <message>
        <source>Store the tightest plan of the arena that is found, as the model&apos;s offline plan</source>
        <translation>Den engsten gefundenen Plan der Arena als Offline-Plan des Modells ablegen</translation>
    </message>
    <message>
        <source>The targets take one TFLite model, but this file has the format &quot;%1&quot;.</source>
        <translation>Die Ziele nehmen ein TFLite-Modell, aber diese Datei hat das Format „%1“.</translation>
    </message>
    <message>
        <source>The model&apos;s plan must stay, since an accelerator&apos;s commands hold its offsets.</source>
        <translation>Der Plan des Modells muss bleiben, da die Befehle eines Beschleunigers seine Offsets enthalten.</translation>
    </message>
    <message>
        <source>Convert the model again, with types that the operator takes.</source>
        <translation>Konvertieren Sie das Modell erneut, mit Typen, die der Operator annimmt.</translation>
    </message>
    <message>
        <source>The compiler for %1 has left it on the CPU.</source>
        <translation>Der Compiler für %1 hat ihn auf der CPU gelassen.</translation>
    </message>
    <message>
        <source>It breaks no rule, but %1 takes only the largest partition.</source>
        <translation>Er verletzt keine Regel, aber %1 nimmt nur die größte Partition.</translation>
    </message>
    <message>
        <source>Vela plans its own memory and packs the weights. Open the compiled model for its figures.</source>
        <translation>Vela plant den Speicher selbst und packt die Gewichte. Öffnen Sie das kompilierte Modell für dessen Zahlen.</translation>
    </message>
    <message>
        <source>Scratch memory is for a core with the DSP extension, such as a Cortex-M4 or M7.</source>
        <translation>Der Scratch-Speicher gilt für einen Kern mit DSP-Erweiterung, etwa Cortex-M4 oder M7.</translation>
    </message>
    <message>
        <source>Flash is the model alone, without the runtime&apos;s code.</source>
        <translation>Flash ist das Modell allein, ohne den Code der Laufzeit.</translation>
    </message>
    <message>
        <source>Its %1 of weights exceed the Edge TPU&apos;s cache of about 8 MB, so they are sent in each run.</source>
        <translation>Seine %1 an Gewichten übersteigen den Cache der Edge TPU von etwa 8 MB und werden daher bei jedem Lauf gesendet.</translation>
    </message>
    <message>
        <source>This runtime plans memory in its own way, so the offsets only show what lives when.</source>
        <translation>Diese Laufzeit plant den Speicher auf eigene Weise; die Offsets zeigen nur, was wann lebt.</translation>
    </message>
    <message>
        <source>These targets load TFLite files. Save the model as one first.</source>
        <translation>Diese Ziele laden TFLite-Dateien. Speichern Sie das Modell zuerst als solche.</translation>
    </message>
    <message>
        <source>Open dimensions count with their default size.</source>
        <translation>Offene Dimensionen zählen mit ihrer Standardgröße.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write bytes without separators, or a number with K, M or G, such as 256K or 1.5M.</source>
        <translation>„%1“ ist keine Größe. Schreiben Sie Bytes ohne Trennzeichen oder eine Zahl mit K, M oder G, etwa 256K oder 1.5M.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) cannot run</source>
        <translation>
            <numerusform>%n Knoten läuft nicht</numerusform>
            <numerusform>%n Knoten laufen nicht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) fall(s) back to the CPU</source>
        <translation>
            <numerusform>%n Knoten fällt auf die CPU zurück</numerusform>
            <numerusform>%n Knoten fallen auf die CPU zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>every node runs there</source>
        <translation>jeder Knoten läuft dort</translation>
    </message>
    <message>
        <source>It neither fits nor runs on %1: it needs %2 and %3; %4.</source>
        <translation>Es passt nicht auf %1 und läuft dort nicht: Es braucht %2 und %3; %4.</translation>
    </message>
    <message>
        <source>It does not run on %1: %4; it needs %2 and %3.</source>
        <translation>Es läuft nicht auf %1: %4; es braucht %2 und %3.</translation>
    </message>
    <message>
        <source>It does not fit on %1: it needs %2 and %3; %4.</source>
        <translation>Es passt nicht auf %1: Es braucht %2 und %3; %4.</translation>
    </message>
    <message>
        <source>Nothing of it runs on %1: %4; it needs %2 and %3.</source>
        <translation>Nichts davon läuft auf %1: %4; es braucht %2 und %3.</translation>
    </message>
    <message>
        <source>It fits on %1: it needs %2 and %3; %4.</source>
        <translation>Es passt auf %1: Es braucht %2 und %3; %4.</translation>
    </message>
    <message>
        <source>It runs on %1: it needs %2 and %3; %4.</source>
        <translation>Es läuft auf %1: Es braucht %2 und %3; %4.</translation>
    </message>
    <message>
        <source>about %1 of RAM</source>
        <translation>etwa %1 RAM</translation>
    </message>
    <message>
        <source>about %1 of your %2 of RAM</source>
        <translation>etwa %1 von Ihren %2 RAM</translation>
    </message>
    <message>
        <source>%1 of flash</source>
        <translation>%1 Flash</translation>
    </message>
    <message>
        <source>%1 of your %2 of flash</source>
        <translation>%1 von Ihren %2 Flash</translation>
    </message>
    <message>
        <source>CPU: cut off</source>
        <translation>CPU: abgeschnitten</translation>
    </message>
    <message>
        <source>unpacked once</source>
        <translation>einmal entpackt</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message>
        <source>the inputs</source>
        <translation>den Eingaben</translation>
    </message>
    <message>
        <source>node %1 (%2)</source>
        <translation>Knoten %1 (%2)</translation>
    </message>
    <message>
        <source>node %1 (%2) of subgraph %3</source>
        <translation>Knoten %1 (%2) von Teilgraph %3</translation>
    </message>
    <message>
        <source>scratch of %1</source>
        <translation>Scratch-Speicher von %1</translation>
    </message>
    <message>
        <source>The subgraphs call each other more than %1 deep, or make more than %2 steps.</source>
        <translation>Die Teilgraphen rufen einander mehr als %1 tief auf oder machen mehr als %2 Schritte.</translation>
    </message>
    <message>
        <source>The metadata %1 does not hold an offset for each of the model&apos;s %2 tensors, so TFLite Micro refuses the model. Remove that metadata.</source>
        <translation>Die Metadaten %1 enthalten nicht für jeden der %2 Tensoren des Modells einen Offset, daher lehnt TFLite Micro das Modell ab. Entfernen Sie diese Metadaten.</translation>
    </message>
    <message>
        <source>More than %1 pairs of tensors live at the same time, which is the limit of planning.</source>
        <translation>Mehr als %1 Paare von Tensoren leben gleichzeitig; das ist die Grenze der Planung.</translation>
    </message>
    <message>
        <source>runs on</source>
        <translation>läuft auf</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>%1, by the offline plan</source>
        <translation>%1, nach dem Offline-Plan</translation>
    </message>
    <message>
        <source>%1, as an estimate</source>
        <translation>%1, geschätzt</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>lives from</source>
        <translation>lebt ab</translation>
    </message>
    <message>
        <source>lives to</source>
        <translation>lebt bis</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Läuft auf</translation>
    </message>
    <message>
        <source>Reshape the tensor before this node, and back after it.</source>
        <translation>Formen Sie den Tensor vor diesem Knoten um und danach zurück.</translation>
    </message>
    <message>
        <source>Split the tensor, and join the parts&apos; results.</source>
        <translation>Teilen Sie den Tensor und fügen Sie die Ergebnisse der Teile zusammen.</translation>
    </message>
    <message>
        <source>Use several nodes with smaller windows.</source>
        <translation>Verwenden Sie mehrere Knoten mit kleineren Fenstern.</translation>
    </message>
    <message>
        <source>Use a smaller stride, and pool or slice after it.</source>
        <translation>Verwenden Sie eine kleinere Schrittweite und danach Pooling oder einen Ausschnitt.</translation>
    </message>
    <message>
        <source>Set a range for the output that is nearer to what it holds.</source>
        <translation>Setzen Sie für die Ausgabe einen Bereich, der näher an ihren Werten liegt.</translation>
    </message>
    <message>
        <source>Export the model with fixed shapes and constant parameters.</source>
        <translation>Exportieren Sie das Modell mit festen Formen und konstanten Parametern.</translation>
    </message>
    <message>
        <source>Number of axes</source>
        <translation>Zahl der Achsen</translation>
    </message>
    <message>
        <source>Size of an axis</source>
        <translation>Größe einer Achse</translation>
    </message>
    <message>
        <source>Number of elements</source>
        <translation>Zahl der Elemente</translation>
    </message>
    <message>
        <source>Size of the last axis</source>
        <translation>Größe der letzten Achse</translation>
    </message>
    <message>
        <source>Number of rows</source>
        <translation>Zahl der Zeilen</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Set the batch size to 1.</source>
        <translation>Setzen Sie die Batchgröße auf 1.</translation>
    </message>
    <message>
        <source>Give the constant such values, and do the rest in another node.</source>
        <translation>Geben Sie der Konstante solche Werte und erledigen Sie den Rest in einem anderen Knoten.</translation>
    </message>
    <message>
        <source>Number of scales</source>
        <translation>Zahl der Skalen</translation>
    </message>
    <message>
        <source>Quantise it with one scale for the whole tensor.</source>
        <translation>Quantisieren Sie ihn mit einer Skala für den ganzen Tensor.</translation>
    </message>
    <message>
        <source>Number of outputs</source>
        <translation>Zahl der Ausgaben</translation>
    </message>
    <message>
        <source>Use several such nodes, one after the other.</source>
        <translation>Verwenden Sie mehrere solche Knoten nacheinander.</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Side of the window</source>
        <translation>Seite des Fensters</translation>
    </message>
    <message>
        <source>Height of the window</source>
        <translation>Höhe des Fensters</translation>
    </message>
    <message>
        <source>Area of the window</source>
        <translation>Fläche des Fensters</translation>
    </message>
    <message>
        <source>Factor of the resizing</source>
        <translation>Faktor der Größenänderung</translation>
    </message>
    <message>
        <source>Resize in steps of such factors.</source>
        <translation>Ändern Sie die Größe in Schritten solcher Faktoren.</translation>
    </message>
    <message>
        <source>Its scale over the output&apos;s</source>
        <translation>Seine Skala durch die der Ausgabe</translation>
    </message>
    <message>
        <source>Alpha times the input&apos;s scale over the output&apos;s</source>
        <translation>Alpha mal die Skala der Eingabe durch die der Ausgabe</translation>
    </message>
    <message>
        <source>The products&apos; scale over the output&apos;s</source>
        <translation>Die Skala der Produkte durch die der Ausgabe</translation>
    </message>
    <message>
        <source>%1 takes no part of a graph in which a shape depends on the data.</source>
        <translation>%1 nimmt keinen Teil eines Graphen, in dem eine Form von den Daten abhängt.</translation>
    </message>
    <message>
        <source>It is computed, but %1 needs a constant here.</source>
        <translation>Er wird berechnet, aber %1 braucht hier eine Konstante.</translation>
    </message>
    <message>
        <source>%1 takes no sparse weights.</source>
        <translation>%1 nimmt keine dünn besetzten Gewichte.</translation>
    </message>
    <message>
        <source>Convert the model without sparsity.</source>
        <translation>Konvertieren Sie das Modell ohne dünne Besetzung.</translation>
    </message>
    <message>
        <source>%1 has no tensors of strings or lists.</source>
        <translation>%1 hat keine Tensoren aus Zeichenketten oder Listen.</translation>
    </message>
    <message>
        <source>Cut the model there, and do that part in your own code.</source>
        <translation>Schneiden Sie das Modell dort ab und erledigen Sie diesen Teil im eigenen Code.</translation>
    </message>
    <message>
        <source>%1 takes no node whose inputs are all constant.</source>
        <translation>%1 nimmt keinen Knoten, dessen Eingaben alle konstant sind.</translation>
    </message>
    <message>
        <source>Replace its output by a constant.</source>
        <translation>Ersetzen Sie seine Ausgabe durch eine Konstante.</translation>
    </message>
    <message>
        <source>%1 needs it to have the output&apos;s scale and zero point.</source>
        <translation>%1 verlangt, dass er Skala und Nullpunkt der Ausgabe hat.</translation>
    </message>
    <message>
        <source>Put a QUANTIZE to the output&apos;s scale before this node.</source>
        <translation>Setzen Sie vor diesen Knoten ein QUANTIZE auf die Skala der Ausgabe.</translation>
    </message>
    <message>
        <source>%1 takes no stride that is larger than the window.</source>
        <translation>%1 nimmt keine Schrittweite, die größer als das Fenster ist.</translation>
    </message>
    <message>
        <source>%1 needs the same dilation down and across.</source>
        <translation>%1 braucht senkrecht und waagerecht dieselbe Dilatation.</translation>
    </message>
    <message>
        <source>Use equal dilations.</source>
        <translation>Verwenden Sie gleiche Dilatationen.</translation>
    </message>
    <message>
        <source>%1 needs one input of the output&apos;s shape.</source>
        <translation>%1 braucht eine Eingabe in der Form der Ausgabe.</translation>
    </message>
    <message>
        <source>Tile one of the inputs first.</source>
        <translation>Kacheln Sie zuerst eine der Eingaben.</translation>
    </message>
    <message>
        <source>%1 pads only height and width.</source>
        <translation>%1 füllt nur Höhe und Breite auf.</translation>
    </message>
    <message>
        <source>Concatenate a constant instead.</source>
        <translation>Hängen Sie stattdessen eine Konstante an.</translation>
    </message>
    <message>
        <source>%1 moves the channels only in a tensor with two axes above 1.</source>
        <translation>%1 verschiebt die Kanäle nur in einem Tensor mit zwei Achsen über 1.</translation>
    </message>
    <message>
        <source>Export the model with its channels last.</source>
        <translation>Exportieren Sie das Modell mit den Kanälen zuletzt.</translation>
    </message>
    <message>
        <source>%1 does this only along the last axis.</source>
        <translation>%1 tut das nur entlang der letzten Achse.</translation>
    </message>
    <message>
        <source>%1 does not reduce the batch axis.</source>
        <translation>%1 reduziert die Batch-Achse nicht.</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>weniger als %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>%1 to less than %2</source>
        <translation>%1 bis unter %2</translation>
    </message>
    <message>
        <source>Connect a constant to it; a bias may be all zeros.</source>
        <translation>Schließen Sie eine Konstante an; ein Bias darf nur Nullen enthalten.</translation>
    </message>
    <message>
        <source>Cut the model there, and work with the indices in your own code.</source>
        <translation>Schneiden Sie das Modell dort ab und verarbeiten Sie die Indizes im eigenen Code.</translation>
    </message>
    <message>
        <source>Quantise the activations too, or keep these weights as float32.</source>
        <translation>Quantisieren Sie auch die Aktivierungen oder lassen Sie diese Gewichte in float32.</translation>
    </message>
    <message>
        <source>Leave this node in float32, between a DEQUANTIZE and a QUANTIZE.</source>
        <translation>Lassen Sie diesen Knoten in float32, zwischen einem DEQUANTIZE und einem QUANTIZE.</translation>
    </message>
    <message>
        <source>Convert the tensor to such a type.</source>
        <translation>Wandeln Sie den Tensor in einen solchen Typ um.</translation>
    </message>
    <message>
        <source>%1: %2, but %3 takes %4.</source>
        <translation>%1: %2, aber %3 nimmt %4.</translation>
    </message>
    <message>
        <source>Change the option, and do what it did in a node of its own.</source>
        <translation>Ändern Sie die Option und erledigen Sie ihre Aufgabe in einem eigenen Knoten.</translation>
    </message>
    <message>
        <source>That is so at node %1.</source>
        <translation>Das ist bei Knoten %1 der Fall.</translation>
    </message>
    <message>
        <source>Register a kernel of your own, or cut the model there and do that part in your own code.</source>
        <translation>Registrieren Sie einen eigenen Kernel, oder schneiden Sie das Modell dort ab und erledigen Sie diesen Teil im eigenen Code.</translation>
    </message>
    <message>
        <source>Build it from other operators, or cut the model there and do that part in your own code.</source>
        <translation>Bauen Sie ihn aus anderen Operatoren, oder schneiden Sie das Modell dort ab und erledigen Sie diesen Teil im eigenen Code.</translation>
    </message>
    <message>
        <source>TFLite without a delegate</source>
        <translation>TFLite ohne Delegate</translation>
    </message>
    <message>
        <source>TFLite by default</source>
        <translation>TFLite im Standard</translation>
    </message>
    <message>
        <source>TFLite Micro and CMSIS-NN</source>
        <translation>TFLite Micro und CMSIS-NN</translation>
    </message>
    <message>
        <source>a GPU delegate</source>
        <translation>ein GPU-Delegate</translation>
    </message>
    <message>
        <source>TFLite&apos;s reference kernels</source>
        <translation>die Referenzkernel von TFLite</translation>
    </message>
    <message>
        <source>The values match in another arithmetic: %1.</source>
        <translation>Die Werte stimmen in einer anderen Arithmetik überein: %1.</translation>
    </message>
    <message>
        <source>No arithmetic matches. The nearest is %1, which first departs at %2</source>
        <translation>Keine Arithmetik stimmt überein. Am nächsten liegt %1, mit der ersten Abweichung bei %2</translation>
    </message>
    <message>
        <source>C source of more than %1 is not read.</source>
        <translation>C-Quelltext von mehr als %1 wird nicht gelesen.</translation>
    </message>
    <message>
        <source>No array in this C source holds the bytes of a TFLite, circle or ExecuTorch model. If it only declares one, open the file that defines it.</source>
        <translation>Kein Array in diesem C-Quelltext enthält die Bytes eines TFLite-, circle- oder ExecuTorch-Modells. Wenn er nur eines deklariert, öffnen Sie die Datei, die es definiert.</translation>
    </message>
    <message>
        <source>The array &quot;%1&quot; in line %2</source>
        <translation>Das Array „%1“ in Zeile %2</translation>
    </message>
    <message>
        <source>The source holds %1 models. This is the first, &quot;%2&quot;; the others open from its list of arrays.</source>
        <translation>Der Quelltext enthält %1 Modelle. Dies ist das erste, „%2“; die anderen öffnen sich aus seiner Liste der Arrays.</translation>
    </message>
    <message>
        <source>Other arrays</source>
        <translation>Weitere Arrays</translation>
    </message>
    <message>
        <source>Model in C source</source>
        <translation>Modell in C-Quelltext</translation>
    </message>
    <message>
        <source>The array now has %1 bytes instead of %2. Change that wherever another file states it.</source>
        <translation>Das Array hat jetzt %1 statt %2 Bytes. Ändern Sie das überall, wo eine andere Datei es angibt.</translation>
    </message>
    <message>
        <source>C cannot include a header of such a name</source>
        <translation>C kann einen Header dieses Namens nicht einbinden</translation>
    </message>
    <message>
        <source>its header would replace the file that is open. Choose another name</source>
        <translation>sein Header würde die geöffnete Datei ersetzen. Wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>%1, which Netloupe did not write and whose name the new header takes</source>
        <translation>%1, das Netloupe nicht geschrieben hat und dessen Namen der neue Header erhält</translation>
    </message>
    <message>
        <source>The array &quot;%1&quot; is cut short.</source>
        <translation>Das Array „%1“ ist abgeschnitten.</translation>
    </message>
    <message>
        <source>Line %1: the array &quot;%2&quot; goes on with &quot;%3&quot;, where a byte or a comma should be.</source>
        <translation>Zeile %1: Das Array „%2“ geht mit „%3“ weiter, wo ein Byte oder ein Komma stehen sollte.</translation>
    </message>
    <message>
        <source>The header lists operators that need a kernel of your own.</source>
        <translation>Der Header nennt Operatoren, die einen eigenen Kernel brauchen.</translation>
    </message>
    <message numerus="yes">
        <source>TFLite Micro cannot run %n node(s) of this model. Fit says why.</source>
        <translation>
            <numerusform>TFLite Micro kann %n Knoten dieses Modells nicht ausführen. „Gerät“ nennt den Grund.</numerusform>
            <numerusform>TFLite Micro kann %n Knoten dieses Modells nicht ausführen. „Gerät“ nennt den Grund.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not an ExecuTorch program: it lacks the identifier ET12.</source>
        <translation>Dies ist kein ExecuTorch-Programm: Die Kennung ET12 fehlt.</translation>
    </message>
    <message>
        <source>ExecuTorch program</source>
        <translation>ExecuTorch-Programm</translation>
    </message>
    <message>
        <source>The file names far more operands than its size can hold.</source>
        <translation>Die Datei nennt weit mehr Operanden, als ihre Größe fassen kann.</translation>
    </message>
    <message>
        <source>The index %1 lies outside a list of %2.</source>
        <translation>Der Index %1 liegt außerhalb einer Liste von %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; overflows float16, whose largest value is 65504.</source>
        <translation>„%1“ läuft in float16 über, dessen größter Wert 65504 ist.</translation>
    </message>
    <message>
        <source>The inputs are random; real data may blame another layer.</source>
        <translation>Die Eingaben sind zufällig; echte Daten können auf eine andere Schicht weisen.</translation>
    </message>
    <message>
        <source>One model under the rounding of two runtimes: %1</source>
        <translation>Ein Modell mit der Rundung zweier Laufzeiten: %1</translation>
    </message>
    <message>
        <source>Do %1 and %2 agree? Both get the inputs of the Run panel.</source>
        <translation>Stimmen %1 und %2 überein? Beide erhalten die Eingaben des Bereichs „Ausführen“.</translation>
    </message>
    <message>
        <source>Export C source, with a header that has the operator resolver and the arena&apos;s size</source>
        <translation>C-Quelltext exportieren, mit einem Header, der den Operator-Resolver und die Größe der Arena enthält</translation>
    </message>
    <message>
        <source>Saved %1. It is now the open file, and each save renews its header.</source>
        <translation>%1 gespeichert. Es ist jetzt die geöffnete Datei, und jedes Speichern erneuert ihren Header.</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>See all</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>No command that can be used now has these words.</source>
        <translation>Kein Befehl, der jetzt verfügbar ist, enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Memory, arena, RAM, flash and unsupported operators on a device: %1</source>
        <translation>Speicher, Arena, RAM, Flash und nicht unterstützte Operatoren auf einem Gerät: %1</translation>
    </message>
    <message>
        <source>Node %1 (%2) adds the most error: by itself it has %3.</source>
        <translation>Knoten %1 (%2) fügt den größten Fehler hinzu: Für sich allein hat er %3.</translation>
    </message>
    <message>
        <source>Node %1 (%2) adds the most error; with what it inherits it has %3.</source>
        <translation>Knoten %1 (%2) fügt den größten Fehler hinzu; mit dem geerbten hat er %3.</translation>
    </message>
    <message>
        <source>They differ, by no more than rounding explains.</source>
        <translation>Sie unterscheiden sich, aber nicht mehr, als Rundung erklärt.</translation>
    </message>
    <message>
        <source>Both choose the same class.</source>
        <translation>Beide wählen dieselbe Klasse.</translation>
    </message>
    <message>
        <source>That is what the CPU runs where %1 does not.</source>
        <translation>Das läuft auf der CPU, wo %1 es nicht übernimmt.</translation>
    </message>
    <message>
        <source>It breaks no rule, but %1 takes only the first stretch of nodes that it can run.</source>
        <translation>Er verletzt keine Regel, aber %1 nimmt nur die erste Folge von Knoten, die dort laufen kann.</translation>
    </message>
    <message>
        <source>It fits, but runs only in part on %1: %4; it needs %2 and %3.</source>
        <translation>Es passt, läuft aber nur teilweise auf %1: %4; es braucht %2 und %3.</translation>
    </message>
    <message>
        <source>It runs only in part on %1: %4; it needs %2 and %3.</source>
        <translation>Es läuft nur teilweise auf %1: %4; es braucht %2 und %3.</translation>
    </message>
    <message>
        <source>That is %1 too much RAM, which a better plan would save.</source>
        <translation>Das sind %1 RAM zu viel, die ein besserer Plan sparen würde.</translation>
    </message>
    <message>
        <source>That is %1 too much RAM.</source>
        <translation>Das sind %1 RAM zu viel.</translation>
    </message>
    <message>
        <source>Quantise this part of the model to int8, with a representative dataset.</source>
        <translation>Quantisieren Sie diesen Teil des Modells auf int8, mit einem repräsentativen Datensatz.</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>The outputs are equal.</source>
        <translation>Die Ausgaben sind gleich.</translation>
    </message>
    <message>
        <source>%1 takes no scales by blocks.</source>
        <translation>%1 nimmt keine blockweisen Skalen.</translation>
    </message>
    <message>
        <source>Quantise it with a scale for each channel.</source>
        <translation>Quantisieren Sie ihn mit einer Skala je Kanal.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>True, and chosen:</source>
        <translation>Wahr und gewählt:</translation>
    </message>
    <message>
        <source>Worst mistakes</source>
        <translation>Schlimmste Fehler</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Measure accuracy, mAP or mean IoU on a labelled set</source>
        <translation>Genauigkeit, mAP oder mittlere IoU an einem gelabelten Datensatz messen</translation>
    </message>
    <message>
        <source>One or several; the others are set against the first</source>
        <translation>Eines oder mehrere; die übrigen werden dem ersten gegenübergestellt</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Exit 1 if a model&apos;s accuracy, mAP or mean IoU is below this</source>
        <translation>Mit 1 enden, wenn Genauigkeit, mAP oder mittlere IoU eines Modells darunter liegt</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>SQNR alone</source>
        <translation>SQNR allein</translation>
    </message>
    <message>
        <source>In 16 bits</source>
        <translation>In 16 Bit</translation>
    </message>
    <message>
        <source>In float</source>
        <translation>In Float</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>%1 is the float model itself. Give the result another name.</source>
        <translation>%1 ist das Float-Modell selbst. Geben Sie dem Ergebnis einen anderen Namen.</translation>
    </message>
    <message>
        <source>The weights alone need no samples, so those are not read.</source>
        <translation>Die Gewichte allein brauchen keine Samples; diese werden daher nicht gelesen.</translation>
    </message>
    <message>
        <source>Nothing is written, since nothing would change. To quantise anew, start from the float model.</source>
        <translation>Es wird nichts geschrieben, da sich nichts ändern würde. Um neu zu quantisieren, beginnen Sie mit dem Float-Modell.</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Weights are int8 with either. Default: int8</source>
        <translation>Die Gewichte sind in beiden Fällen int8. Vorgabe: int8</translation>
    </message>
    <message>
        <source>Store only the weights in this type; that takes no samples</source>
        <translation>Nur die Gewichte in diesem Typ speichern; das braucht keine Samples</translation>
    </message>
    <message>
        <source>Inputs and outputs are integers too, as microcontrollers want</source>
        <translation>Auch Ein- und Ausgaben sind ganzzahlig, wie es Mikrocontroller verlangen</translation>
    </message>
    <message>
        <source>Leave this node in float: its index, or a tensor that it computes</source>
        <translation>Diesen Knoten in Float lassen: sein Index oder ein Tensor, den er berechnet</translation>
    </message>
    <message>
        <source>Give this node, and those that read it, 16-bit activations</source>
        <translation>Diesem Knoten und denen, die ihn lesen, 16-Bit-Aktivierungen geben</translation>
    </message>
    <message>
        <source>Choose such nodes until sqnr_db=30 or accuracy=0.9 is met; exit 1 if it is not</source>
        <translation>Solche Knoten wählen, bis sqnr_db=30 oder accuracy=0.9 erreicht ist; sonst mit 1 enden</translation>
    </message>
    <message>
        <source>List what quantising each node alone would cost</source>
        <translation>Auflisten, was es kostet, jeden Knoten allein zu quantisieren</translation>
    </message>
    <message>
        <source>Do not try this step</source>
        <translation>Diesen Schritt nicht versuchen</translation>
    </message>
    <message>
        <source>Quantise a float model on your samples</source>
        <translation>Ein Float-Modell anhand Ihrer Samples quantisieren</translation>
    </message>
    <message>
        <source>A TFLite, circle or ONNX model. In a quantised one, shared scales are mended</source>
        <translation>Ein TFLite-, circle- oder ONNX-Modell. In einem quantisierten werden geteilte Skalierungen behoben</translation>
    </message>
    <message>
        <source>Write accuracy, layer errors and fit as one HTML page</source>
        <translation>Genauigkeit, Schichtfehler und Eignung für das Gerät als eine HTML-Seite schreiben</translation>
    </message>
    <message>
        <source>Labelled sets</source>
        <translation>Gelabelte Datensätze</translation>
    </message>
    <message>
        <source>The answers, if the set does not hold them: classes, COCO JSON, or a folder of YOLO texts or of masks</source>
        <translation>Die Antworten, falls der Datensatz sie nicht enthält: Klassen, COCO-JSON oder ein Ordner mit YOLO-Texten oder Masken</translation>
    </message>
    <message>
        <source>No samples are given. Name a folder or a file with --inputs.</source>
        <translation>Es sind keine Samples angegeben. Nennen Sie mit --inputs einen Ordner oder eine Datei.</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Rows are true classes. These %1 of %2 are confused most.</source>
        <translation>Zeilen sind wahre Klassen. Diese %1 von %2 werden am häufigsten verwechselt.</translation>
    </message>
    <message>
        <source>Rows are true classes, and columns the model&apos;s.</source>
        <translation>Zeilen sind wahre Klassen, Spalten die des Modells.</translation>
    </message>
    <message>
        <source>%1, taken for %2</source>
        <translation>%1, für %2 gehalten</translation>
    </message>
    <message>
        <source>%1 with edits</source>
        <translation>%1 mit Änderungen</translation>
    </message>
    <message>
        <source>Evaluate again</source>
        <translation>Erneut bewerten</translation>
    </message>
    <message>
        <source>Tick several to see which items change</source>
        <translation>Haken Sie mehrere an, um zu sehen, welche Samples sich ändern</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>A file of samples…</source>
        <translation>Eine Datei mit Samples…</translation>
    </message>
    <message>
        <source>A folder of samples…</source>
        <translation>Ein Ordner mit Samples…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Open a model to measure how well it does on labelled samples.</source>
        <translation>Öffnen Sie ein Modell, um zu messen, wie gut es bei gelabelten Samples abschneidet.</translation>
    </message>
    <message>
        <source>Choose labelled samples: a folder for each class, a table, an npz or HDF5 file of samples and classes, or pictures with COCO or YOLO boxes or with masks.</source>
        <translation>Wählen Sie gelabelte Samples: einen Ordner je Klasse, eine Tabelle, eine npz- oder HDF5-Datei mit Samples und Klassen oder Bilder mit COCO- oder YOLO-Boxen oder Masken.</translation>
    </message>
    <message>
        <source>The evaluation is set up, and has not been run yet.</source>
        <translation>Die Bewertung ist eingerichtet, aber noch nicht gelaufen.</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>Bewertung läuft…</translation>
    </message>
    <message>
        <source>The evaluation was cancelled.</source>
        <translation>Die Bewertung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Items, against the first model</source>
        <translation>Samples, gegenüber dem ersten Modell</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Schlechter</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Of what the model gave this class, the share that is right</source>
        <translation>Der richtige Anteil dessen, was das Modell dieser Klasse zuordnete</translation>
    </message>
    <message>
        <source>Of this class, the share that the model found</source>
        <translation>Der Anteil dieser Klasse, den das Modell fand</translation>
    </message>
    <message>
        <source>Changed (%1)</source>
        <translation>Geändert (%1)</translation>
    </message>
    <message>
        <source>Mistakes on %1</source>
        <translation>Fehler bei %1</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>Reading the item</source>
        <translation>Sample wird gelesen</translation>
    </message>
    <message>
        <source>Click to run it and look inside.</source>
        <translation>Klicken, um es auszuführen und hineinzusehen.</translation>
    </message>
    <message>
        <source>Choose the samples</source>
        <translation>Samples wählen</translation>
    </message>
    <message>
        <source>True classes or COCO boxes from a file…</source>
        <translation>Wahre Klassen oder COCO-Boxen aus einer Datei…</translation>
    </message>
    <message>
        <source>YOLO texts or masks from a folder…</source>
        <translation>YOLO-Texte oder Masken aus einem Ordner…</translation>
    </message>
    <message>
        <source>Class names from a file…</source>
        <translation>Klassennamen aus einer Datei…</translation>
    </message>
    <message>
        <source>Stop using %1</source>
        <translation>%1 nicht mehr verwenden</translation>
    </message>
    <message>
        <source>Pixel range</source>
        <translation>Pixelbereich</translation>
    </message>
    <message>
        <source>As the model says, or as does best</source>
        <translation>Wie das Modell angibt oder wie es am besten abschneidet</translation>
    </message>
    <message>
        <source>Resizing</source>
        <translation>Größenanpassung</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>16 bits</source>
        <translation>16 Bit</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>Of the outputs before any softmax, if only this node were quantised. The lowest costs most.</source>
        <translation>Der Ausgaben vor einem Softmax, wenn nur dieser Knoten quantisiert wäre. Der niedrigste kostet am meisten.</translation>
    </message>
    <message>
        <source>Keeps its output in 16 bits, for the nodes that read it too</source>
        <translation>Hält seine Ausgabe in 16 Bit, auch für die Knoten, die sie lesen</translation>
    </message>
    <message>
        <source>Keeps its weights and its arithmetic in float</source>
        <translation>Hält seine Gewichte und seine Arithmetik in Float</translation>
    </message>
    <message>
        <source>Quality against size</source>
        <translation>Qualität gegen Größe</translation>
    </message>
    <message>
        <source>Quality against size. Click a point to take it.</source>
        <translation>Qualität gegen Größe. Klicken Sie auf einen Punkt, um ihn zu übernehmen.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>%1 at %2. Nodes in 16 bits: %3, in float: %4.</source>
        <translation>%1 bei %2. Knoten in 16 Bit: %3, in Float: %4.</translation>
    </message>
    <message>
        <source>The model to quantise</source>
        <translation>Das zu quantisierende Modell</translation>
    </message>
    <message>
        <source>16-bit activations</source>
        <translation>16-Bit-Aktivierungen</translation>
    </message>
    <message>
        <source>int8 weights alone</source>
        <translation>nur int8-Gewichte</translation>
    </message>
    <message>
        <source>float16 weights alone</source>
        <translation>nur float16-Gewichte</translation>
    </message>
    <message>
        <source>Integer ports</source>
        <translation>Ganzzahlige Ports</translation>
    </message>
    <message>
        <source>30 dB or 90%</source>
        <translation>30 dB oder 90%</translation>
    </message>
    <message>
        <source>Quantise</source>
        <translation>Quantisieren</translation>
    </message>
    <message>
        <source>Compare with the original</source>
        <translation>Mit dem Original vergleichen</translation>
    </message>
    <message>
        <source>Evaluate both</source>
        <translation>Beide bewerten</translation>
    </message>
    <message>
        <source>An SQNR or an accuracy. The worst nodes are kept in 16 bits or in float until it is met.</source>
        <translation>Ein SQNR oder eine Genauigkeit. Die schlechtesten Knoten bleiben in 16 Bit oder Float, bis das Ziel erreicht ist.</translation>
    </message>
    <message>
        <source>Quantising…</source>
        <translation>Quantisierung läuft…</translation>
    </message>
    <message>
        <source>The model has changed meanwhile. Quantise it again.</source>
        <translation>Das Modell hat sich inzwischen geändert. Quantisieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Open a float TFLite, circle or ONNX model to quantise it.</source>
        <translation>Öffnen Sie ein TFLite-, circle- oder ONNX-Modell in Float, um es zu quantisieren.</translation>
    </message>
    <message>
        <source>Choose a hundred or so samples that are like what the model will see. They need no labels.</source>
        <translation>Wählen Sie etwa hundert Samples, die dem ähneln, was das Modell sehen wird. Sie brauchen keine Labels.</translation>
    </message>
    <message>
        <source>Click Quantise. The result is an edit, which can be undone, and is saved under a new name.</source>
        <translation>Klicken Sie auf Quantisieren. Das Ergebnis ist eine Änderung, die sich rückgängig machen lässt und unter neuem Namen gespeichert wird.</translation>
    </message>
    <message>
        <source>This model is quantised already. Quantise looks for tensors of unlike range that share a scale, and mends them.</source>
        <translation>Dieses Modell ist bereits quantisiert. Quantisieren sucht Tensoren ungleichen Bereichs, die eine Skalierung teilen, und behebt das.</translation>
    </message>
    <message>
        <source>On the samples that were held out, over the steps before it</source>
        <translation>An den zurückgehaltenen Samples, gegenüber den Schritten davor</translation>
    </message>
    <message>
        <source>Export report…</source>
        <translation>Bericht exportieren…</translation>
    </message>
    <message>
        <source>One HTML page for a colleague, with accuracy, layer errors and fit</source>
        <translation>Eine HTML-Seite für Kollegen, mit Genauigkeit, Schichtfehlern und Eignung für das Gerät</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Measure how well a model does on labelled samples</source>
        <translation>Messen, wie gut ein Modell bei gelabelten Samples abschneidet</translation>
    </message>
    <message>
        <source>Accuracy, precision, recall, confusion matrix, mistakes, mAP and IoU</source>
        <translation>Genauigkeit, Präzision, Trefferquote, Konfusionsmatrix, Fehler, mAP und IoU</translation>
    </message>
    <message>
        <source>Make an int8 model of a float one</source>
        <translation>Aus einem Float-Modell ein int8-Modell machen</translation>
    </message>
    <message>
        <source>Quantize or calibrate to int8, int16 or float16, and mend shared scales</source>
        <translation>Zu int8, int16 oder float16 quantisieren oder kalibrieren und geteilte Skalierungen beheben</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>The classes go from 1 to %1, so 1 is taken for the model&apos;s first.</source>
        <translation>Die Klassen gehen von 1 bis %1, daher gilt 1 als die erste des Modells.</translation>
    </message>
    <message>
        <source>The metadata %1 is damaged, or from a later version of Netloupe.</source>
        <translation>Die Metadaten %1 sind beschädigt oder stammen aus einer neueren Version von Netloupe.</translation>
    </message>
    <message>
        <source>Store the weights as %1</source>
        <translation>Gewichte als %1 speichern</translation>
    </message>
    <message>
        <source>Quantise the model</source>
        <translation>Modell quantisieren</translation>
    </message>
    <message>
        <source>Separate the scales of %1</source>
        <translation>Skalierungen von %1 trennen</translation>
    </message>
    <message>
        <source>Concatenate in float, and give each input a range of its own</source>
        <translation>In Float verketten und jeder Eingabe einen eigenen Bereich geben</translation>
    </message>
    <message>
        <source>This quantisation was found for other weights or nodes. Quantise the model again.</source>
        <translation>Diese Quantisierung wurde für andere Gewichte oder Knoten ermittelt. Quantisieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>A package cannot be quantised as a whole. Quantise each of its models.</source>
        <translation>Ein Paket lässt sich nicht als Ganzes quantisieren. Quantisieren Sie jedes seiner Modelle.</translation>
    </message>
    <message>
        <source>Only TFLite, circle and ONNX models can be quantised.</source>
        <translation>Nur TFLite-, circle- und ONNX-Modelle lassen sich quantisieren.</translation>
    </message>
    <message>
        <source>Only a concatenation whose result goes straight to an output can be moved to float.</source>
        <translation>Nur eine Verkettung, deren Ergebnis direkt zu einer Ausgabe geht, lässt sich nach Float verlegen.</translation>
    </message>
    <message>
        <source>Give a minimum and a maximum for each of the %1 inputs.</source>
        <translation>Geben Sie für jede der %1 Eingaben ein Minimum und ein Maximum an.</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>Zeile %1: %2.</translation>
    </message>
    <message>
        <source>COCO&apos;s annotations have the lists &quot;images&quot; and &quot;annotations&quot;, and this file has not.</source>
        <translation>COCO-Annotationen haben die Listen „images“ und „annotations“, diese Datei nicht.</translation>
    </message>
    <message>
        <source>It needs a &quot;bbox&quot; of four numbers and a &quot;category_id&quot;.</source>
        <translation>Sie braucht eine „bbox“ aus vier Zahlen und eine „category_id“.</translation>
    </message>
    <message>
        <source>Two pictures have one name, so their annotations cannot be told apart.</source>
        <translation>Zwei Bilder heißen gleich, daher lassen sich ihre Annotationen nicht unterscheiden.</translation>
    </message>
    <message>
        <source>It names none of the pictures, such as %1.</source>
        <translation>Sie nennt keines der Bilder, etwa %1.</translation>
    </message>
    <message>
        <source>Pictures that the annotations do not list are left out: %1.</source>
        <translation>Bilder, die in den Annotationen fehlen, werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Pictures that are listed but not in the folder are left out: %1.</source>
        <translation>Bilder, die aufgeführt, aber nicht im Ordner sind, werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Annotation %1</source>
        <translation>Annotation %1</translation>
    </message>
    <message>
        <source>Its &quot;image_id&quot; is that of no image.</source>
        <translation>Ihre „image_id“ gehört zu keinem Bild.</translation>
    </message>
    <message>
        <source>Line %1 is not a class&apos;s index and the centre, width and height of a box.</source>
        <translation>Zeile %1 ist nicht der Index einer Klasse mit Mitte, Breite und Höhe einer Box.</translation>
    </message>
    <message>
        <source>Line %1 is not in shares of the picture, from 0 to 1.</source>
        <translation>Zeile %1 ist nicht in Anteilen des Bildes von 0 bis 1.</translation>
    </message>
    <message>
        <source>It holds no text or mask that is named like a picture, such as %1.</source>
        <translation>Er enthält keinen Text und keine Maske, die wie ein Bild heißen, etwa %1.</translation>
    </message>
    <message>
        <source>Pictures without a text are taken to show no object: %1.</source>
        <translation>Bilder ohne Text gelten als Bilder ohne Objekt: %1.</translation>
    </message>
    <message>
        <source>Pictures without a mask are left out: %1.</source>
        <translation>Bilder ohne Maske werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The output is %1, which is not one score for each class.</source>
        <translation>Die Ausgabe ist %1, also nicht ein Wert je Klasse.</translation>
    </message>
    <message>
        <source>The set has the class %1, but the model has only %2 classes.</source>
        <translation>Der Datensatz hat die Klasse %1, das Modell aber nur %2 Klassen.</translation>
    </message>
    <message>
        <source>The model&apos;s classes are those of the set plus 1, so its first is taken for a background.</source>
        <translation>Die Klassen des Modells sind die des Datensatzes plus 1, daher gilt seine erste als Hintergrund.</translation>
    </message>
    <message>
        <source>The model&apos;s classes are taken for the categories in the order of their ids (--labels).</source>
        <translation>Die Klassen des Modells gelten als die Kategorien in der Reihenfolge ihrer IDs (--labels).</translation>
    </message>
    <message>
        <source>The model&apos;s classes are taken for the categories&apos; ids less 1 (--labels).</source>
        <translation>Die Klassen des Modells gelten als die IDs der Kategorien minus 1 (--labels).</translation>
    </message>
    <message>
        <source>The model&apos;s classes are taken for the categories&apos; ids (--labels).</source>
        <translation>Die Klassen des Modells gelten als die IDs der Kategorien (--labels).</translation>
    </message>
    <message>
        <source>Categories that are not among the model&apos;s labels: %1.</source>
        <translation>Kategorien, die nicht unter den Labels des Modells sind: %1.</translation>
    </message>
    <message>
        <source>Among the best five</source>
        <translation>Unter den besten fünf</translation>
    </message>
    <message>
        <source>mAP at IoU 0.5</source>
        <translation>mAP bei IoU 0,5</translation>
    </message>
    <message>
        <source>Pixels that are right</source>
        <translation>Richtige Pixel</translation>
    </message>
    <message>
        <source>Mean IoU</source>
        <translation>Mittlere IoU</translation>
    </message>
    <message>
        <source>mAP is %1 on %2 pictures, and %3 at an IoU of 0.5.</source>
        <translation>Die mAP ist %1 auf %2 Bildern und %3 bei einer IoU von 0,5.</translation>
    </message>
    <message>
        <source>The mean IoU is %1 on %2 pictures, and %3 of the pixels are right.</source>
        <translation>Die mittlere IoU ist %1 auf %2 Bildern, und %3 der Pixel sind richtig.</translation>
    </message>
    <message>
        <source>%1 of %2 items are right: %3 (95% interval: %4 to %5).</source>
        <translation>%1 von %2 Samples sind richtig: %3 (95%-Intervall: %4 bis %5).</translation>
    </message>
    <message>
        <source>%1 does the same as %2 on every item.</source>
        <translation>%1 verhält sich bei jedem Sample wie %2.</translation>
    </message>
    <message>
        <source>Against %1, %2 is worse on %3 items and better on %4.</source>
        <translation>Gegenüber %1 ist %2 bei %3 Samples schlechter und bei %4 besser.</translation>
    </message>
    <message>
        <source>That is more than chance.</source>
        <translation>Das ist mehr als Zufall.</translation>
    </message>
    <message>
        <source>That may be chance.</source>
        <translation>Das kann Zufall sein.</translation>
    </message>
    <message>
        <source>The samples are taken without their answers. %1</source>
        <translation>Die Samples werden ohne ihre Antworten genommen. %1</translation>
    </message>
    <message>
        <source>The samples come without answers. Give a folder for each class, a file that holds the classes too, or --truth.</source>
        <translation>Die Samples haben keine Antworten. Geben Sie einen Ordner je Klasse an, eine Datei, die auch die Klassen enthält, oder --truth.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no samples.</source>
        <translation>„%1“ enthält keine Samples.</translation>
    </message>
    <message>
        <source>Boxes and masks in files of their own need a folder of pictures, and a model that takes those.</source>
        <translation>Boxen und Masken in eigenen Dateien brauchen einen Ordner mit Bildern und ein Modell, das Bilder nimmt.</translation>
    </message>
    <message>
        <source>The model does not say its pixel range. %1 is taken, which did as well as any other on %2 items (%3).</source>
        <translation>Das Modell nennt seinen Pixelbereich nicht. Genommen wird %1, das bei %2 Samples so gut wie jeder andere war (%3).</translation>
    </message>
    <message>
        <source>The model does not say its pixel range. %1 is taken, which did best on %2 items (%3).</source>
        <translation>Das Modell nennt seinen Pixelbereich nicht. Genommen wird %1, das bei %2 Samples am besten war (%3).</translation>
    </message>
    <message>
        <source>None of these items has an answer.</source>
        <translation>Keines dieser Samples hat eine Antwort.</translation>
    </message>
    <message>
        <source>The set has boxes or masks, but the model takes no picture.</source>
        <translation>Der Datensatz hat Boxen oder Masken, aber das Modell nimmt kein Bild.</translation>
    </message>
    <message>
        <source>The set has boxes, but the model&apos;s outputs are not those of a known kind of detector.</source>
        <translation>Der Datensatz hat Boxen, aber die Ausgaben des Modells sind nicht die einer bekannten Art von Detektor.</translation>
    </message>
    <message>
        <source>Its mask is %1, which is not a class for each pixel.</source>
        <translation>Seine Maske ist %1, also nicht eine Klasse je Pixel.</translation>
    </message>
    <message>
        <source>Its mask has colours, which do not say their classes. Save it in grey or with a palette.</source>
        <translation>Seine Maske hat Farben, die ihre Klassen nicht nennen. Speichern Sie sie in Grau oder mit einer Palette.</translation>
    </message>
    <message>
        <source>The set has masks, but no output of the model is one.</source>
        <translation>Der Datensatz hat Masken, aber keine Ausgabe des Modells ist eine.</translation>
    </message>
    <message>
        <source>The samples are %1, and are arranged as the input needs.</source>
        <translation>Die Samples sind %1 und werden so angeordnet, wie die Eingabe es braucht.</translation>
    </message>
    <message>
        <source>The samples are %1, and are taken in the scale of the other model&apos;s input.</source>
        <translation>Die Samples sind %1 und werden in der Skalierung der Eingabe des anderen Modells genommen.</translation>
    </message>
    <message>
        <source>The samples are %1 without a scale, and are taken as real values.</source>
        <translation>Die Samples sind %1 ohne Skalierung und werden als reelle Werte genommen.</translation>
    </message>
    <message>
        <source>None of its tensors holds samples for the input %1. It has %2.</source>
        <translation>Keiner ihrer Tensoren enthält Samples für die Eingabe %1. Sie hat %2.</translation>
    </message>
    <message>
        <source>Several of its tensors could hold the samples for %1. Name one, as FILE:KEY: %2.</source>
        <translation>Mehrere ihrer Tensoren könnten die Samples für %1 enthalten. Nennen Sie einen als FILE:KEY: %2.</translation>
    </message>
    <message>
        <source>The samples are taken from &quot;%1&quot;.</source>
        <translation>Die Samples werden aus „%1“ genommen.</translation>
    </message>
    <message>
        <source>Several tensors could hold the true classes. Name one (--truth %1:KEY): %2.</source>
        <translation>Mehrere Tensoren könnten die wahren Klassen enthalten. Nennen Sie einen (--truth %1:KEY): %2.</translation>
    </message>
    <message>
        <source>The model has no input.</source>
        <translation>Das Modell hat keine Eingabe.</translation>
    </message>
    <message>
        <source>%1 is a model, and holds no samples.</source>
        <translation>%1 ist ein Modell und enthält keine Samples.</translation>
    </message>
    <message>
        <source>The classes are taken from column %1. A heading &quot;class&quot; would settle that.</source>
        <translation>Die Klassen werden aus Spalte %1 genommen. Eine Überschrift „class“ würde das klären.</translation>
    </message>
    <message>
        <source>Besides any classes, a row has %1 numbers, but the input %2 takes %3 (--columns).</source>
        <translation>Neben etwaigen Klassen hat eine Zeile %1 Zahlen, aber die Eingabe %2 nimmt %3 (--columns).</translation>
    </message>
    <message>
        <source>The shape of &quot;%1&quot; depends on the samples&apos; values, so its layer cannot be quantised.</source>
        <translation>Die Form von „%1“ hängt von den Werten der Samples ab, daher lässt sich seine Schicht nicht quantisieren.</translation>
    </message>
    <message>
        <source>The model computes other values once it is prepared for quantising. Export it with a later opset.</source>
        <translation>Das Modell berechnet andere Werte, sobald es zum Quantisieren vorbereitet ist. Exportieren Sie es mit einem neueren Opset.</translation>
    </message>
    <message>
        <source>The weights &quot;%1&quot; hold NaN or infinity.</source>
        <translation>Die Gewichte „%1“ enthalten NaN oder Unendlich.</translation>
    </message>
    <message>
        <source>The model computes nothing in float, so there is nothing to quantise.</source>
        <translation>Das Modell berechnet nichts in Float, daher gibt es nichts zu quantisieren.</translation>
    </message>
    <message>
        <source>It is not among the nodes of the main graph that an output depends on.</source>
        <translation>Er gehört nicht zu den Knoten des Hauptgraphen, von denen eine Ausgabe abhängt.</translation>
    </message>
    <message>
        <source>It has no integer kernel.</source>
        <translation>Er hat keinen ganzzahligen Kernel.</translation>
    </message>
    <message>
        <source>It meets NaN or infinity.</source>
        <translation>Er trifft auf NaN oder Unendlich.</translation>
    </message>
    <message>
        <source>It is kept in float.</source>
        <translation>Er wird in Float gehalten.</translation>
    </message>
    <message>
        <source>It follows the last layer, and float makes the outputs more exact.</source>
        <translation>Er folgt auf die letzte Schicht, und Float macht die Ausgaben genauer.</translation>
    </message>
    <message>
        <source>It only moves values between float nodes.</source>
        <translation>Er bewegt nur Werte zwischen Float-Knoten.</translation>
    </message>
    <message>
        <source>No node of the main graph can compute in integers. The weights alone can be converted (--weights-only).</source>
        <translation>Kein Knoten des Hauptgraphen kann ganzzahlig rechnen. Die Gewichte allein lassen sich umwandeln (--weights-only).</translation>
    </message>
    <message>
        <source>The model keeps state in variables.</source>
        <translation>Das Modell hält Zustand in Variablen.</translation>
    </message>
    <message>
        <source>Biases are not corrected, and weights are rounded to the nearest. %1</source>
        <translation>Biases werden nicht korrigiert, und Gewichte werden zum nächsten Wert gerundet. %1</translation>
    </message>
    <message>
        <source>With the weights alone, there are no integer ports, no nodes in 16 bits and no goal.</source>
        <translation>Mit den Gewichten allein gibt es keine ganzzahligen Ports, keine Knoten in 16 Bit und kein Ziel.</translation>
    </message>
    <message>
        <source>A goal in accuracy needs samples with true classes.</source>
        <translation>Ein Ziel für die Genauigkeit braucht Samples mit wahren Klassen.</translation>
    </message>
    <message>
        <source>The samples must be values for the model&apos;s inputs, and for nothing else.</source>
        <translation>Die Samples müssen Werte für die Eingaben des Modells sein und für nichts anderes.</translation>
    </message>
    <message>
        <source>There are too few samples to hold any out, so the figures are too good. Give a hundred or so.</source>
        <translation>Es sind zu wenige Samples, um welche zurückzuhalten, daher sind die Zahlen zu gut. Geben Sie etwa hundert an.</translation>
    </message>
    <message>
        <source>So few samples may miss the values that the model will see. Give a hundred or so.</source>
        <translation>So wenige Samples können die Werte verfehlen, die das Modell sehen wird. Geben Sie etwa hundert an.</translation>
    </message>
    <message>
        <source>Ports of float16 keep their type.</source>
        <translation>Ports in float16 behalten ihren Typ.</translation>
    </message>
    <message>
        <source>Only the main graph is quantised. Other graphs, such as the bodies of loops, stay in float.</source>
        <translation>Nur der Hauptgraph wird quantisiert. Andere Graphen, etwa die Rümpfe von Schleifen, bleiben in Float.</translation>
    </message>
    <message>
        <source>The model is quantised already. Start from the float model.</source>
        <translation>Das Modell ist bereits quantisiert. Beginnen Sie mit dem Float-Modell.</translation>
    </message>
    <message>
        <source>The model is quantised already, and no tensors of unlike range share a scale.</source>
        <translation>Das Modell ist bereits quantisiert, und keine Tensoren ungleichen Bereichs teilen eine Skalierung.</translation>
    </message>
    <message>
        <source>The model is quantised already. Places where tensors of unlike range share a scale: %1. Mended: %2.</source>
        <translation>Das Modell ist bereits quantisiert. Stellen, an denen Tensoren ungleichen Bereichs eine Skalierung teilen: %1. Behoben: %2.</translation>
    </message>
    <message>
        <source>The model goes from %1 to %2.</source>
        <translation>Das Modell geht von %1 auf %2.</translation>
    </message>
    <message>
        <source>Its accuracy is %1, and the float model&apos;s %2.</source>
        <translation>Seine Genauigkeit ist %1, die des Float-Modells %2.</translation>
    </message>
    <message>
        <source>The outputs have an SQNR of %1, where plain min/max gives %2.</source>
        <translation>Die Ausgaben haben ein SQNR von %1, wo einfaches Min/Max %2 ergibt.</translation>
    </message>
    <message>
        <source>The outputs have an SQNR of %1, and the logits %2, where plain min/max gives %3.</source>
        <translation>Die Ausgaben haben ein SQNR von %1 und die Logits %2, wo einfaches Min/Max %3 ergibt.</translation>
    </message>
    <message>
        <source>Samples held out for these figures: %1.</source>
        <translation>Für diese Zahlen zurückgehaltene Samples: %1.</translation>
    </message>
    <message>
        <source>No choice of layers meets the goal.</source>
        <translation>Keine Auswahl von Schichten erreicht das Ziel.</translation>
    </message>
    <message>
        <source>Equalise channels</source>
        <translation>Kanäle angleichen</translation>
    </message>
    <message>
        <source>Search ranges</source>
        <translation>Bereiche suchen</translation>
    </message>
    <message>
        <source>Correct biases</source>
        <translation>Biases korrigieren</translation>
    </message>
    <message>
        <source>Round with error feedback</source>
        <translation>Mit Fehlerrückführung runden</translation>
    </message>
    <message>
        <source>End in float after the last layer</source>
        <translation>Nach der letzten Schicht in Float enden</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the input &quot;%2&quot; would lose %3 bits to a shared scale. That is mended.</source>
        <translation>In „%1“ würde die Eingabe „%2“ durch eine geteilte Skalierung %3 Bit verlieren. Das ist behoben.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the input &quot;%2&quot; loses %3 bits to a shared scale. Integers are wanted after it, so only 16 bits or separate outputs would help.</source>
        <translation>In „%1“ verliert die Eingabe „%2“ durch eine geteilte Skalierung %3 Bit. Danach werden ganze Zahlen gebraucht, daher helfen nur 16 Bit oder getrennte Ausgaben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a goal such as sqnr_db=30, 30 dB, accuracy=0.9 or 90%.</source>
        <translation>„%1“ ist kein Ziel wie sqnr_db=30, 30 dB, accuracy=0.9 oder 90%.</translation>
    </message>
    <message>
        <source>Sample %1 has the shape %2 for &quot;%3&quot;, but the first has %4. Give the input one shape (--input-shape).</source>
        <translation>Sample %1 hat für „%3“ die Form %2, das erste aber %4. Geben Sie der Eingabe eine Form (--input-shape).</translation>
    </message>
    <message>
        <source>Sample %1 holds NaN or infinity in &quot;%2&quot;. Leave it out.</source>
        <translation>Sample %1 enthält NaN oder Unendlich in „%2“. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>The samples are all alike, so they do not show the range of any tensor. Give a hundred or so that are like what the model will see.</source>
        <translation>Die Samples sind alle gleich und zeigen daher den Bereich keines Tensors. Geben Sie etwa hundert an, die dem ähneln, was das Modell sehen wird.</translation>
    </message>
    <message>
        <source>The output that &quot;%1&quot; gives is float32 now.</source>
        <translation>Die Ausgabe, die „%1“ liefert, ist jetzt float32.</translation>
    </message>
    <message>
        <source>The model has no float32 weights to convert.</source>
        <translation>Das Modell hat keine float32-Gewichte zum Umwandeln.</translation>
    </message>
    <message>
        <source>Written by Netloupe %1.</source>
        <translation>Geschrieben von Netloupe %1.</translation>
    </message>
    <message>
        <source>Commands that reproduce this</source>
        <translation>Befehle, die dies reproduzieren</translation>
    </message>
    <message>
        <source>The edits of %1 are not saved, so its hash is that of the file before them.</source>
        <translation>Die Änderungen an %1 sind nicht gespeichert, daher ist der Hash der der Datei davor.</translation>
    </message>
    <message>
        <source>Inputs and assumptions</source>
        <translation>Eingaben und Annahmen</translation>
    </message>
    <message>
        <source>output &quot;%1&quot;</source>
        <translation>Ausgabe „%1“</translation>
    </message>
    <message>
        <source>Samples: %1, from %2</source>
        <translation>Samples: %1, aus %2</translation>
    </message>
    <message>
        <source>The samples have no answers, so there is no accuracy.</source>
        <translation>Die Samples haben keine Antworten, daher gibt es keine Genauigkeit.</translation>
    </message>
    <message>
        <source>No samples were given, so the model was not run.</source>
        <translation>Es wurden keine Samples angegeben, daher wurde das Modell nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Layer errors of %1 against %2</source>
        <translation>Schichtfehler von %1 gegenüber %2</translation>
    </message>
    <message>
        <source>These are of the items %1.</source>
        <translation>Diese gelten für die Samples %1.</translation>
    </message>
    <message>
        <source>How %1 was quantised</source>
        <translation>Wie %1 quantisiert wurde</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>The graph of %1</source>
        <translation>Der Graph von %1</translation>
    </message>
    <message>
        <source>%1 of %2 are shown.</source>
        <translation>%1 von %2 werden gezeigt.</translation>
    </message>
    <message>
        <source>This %1 cannot be brought from opset %2 to %3, which the quantised model needs. Export the model with that opset.</source>
        <translation>Dieses %1 lässt sich nicht von Opset %2 auf %3 bringen, das das quantisierte Modell braucht. Exportieren Sie das Modell mit diesem Opset.</translation>
    </message>
    <message>
        <source>The quantised model needs opset %1, and this one cannot be brought there from %2. Export it with that opset.</source>
        <translation>Das quantisierte Modell braucht Opset %1, und dieses lässt sich von %2 nicht dorthin bringen. Exportieren Sie es mit diesem Opset.</translation>
    </message>
    <message>
        <source>--features needs --front-end.</source>
        <translation>--features braucht --front-end.</translation>
    </message>
    <message>
        <source>A front end takes a sound, and no input is one.</source>
        <translation>Ein Frontend nimmt Audio, und keine Eingabe ist Audio.</translation>
    </message>
    <message>
        <source>Zeros for the inputs that are not given</source>
        <translation>Nullen für die Eingaben, die nicht angegeben sind</translation>
    </message>
    <message>
        <source>Turn sound into frames of features, --hop apart, which are stacked to fill the input</source>
        <translation>Audio in Merkmalsframes im Abstand --hop umwandeln, die gestapelt die Eingabe füllen</translation>
    </message>
    <message>
        <source>The front end&apos;s window, fft, bands, coefficients, low, high, power and offset, and the stride of items in frames</source>
        <translation>window, fft, bands, coefficients, low, high, power und offset des Frontends sowie stride, der Abstand der Samples in Frames</translation>
    </message>
    <message>
        <source>All feeds of this length, so that they stay in step</source>
        <translation>Allen Feeds dieser Länge, damit sie im Gleichschritt bleiben</translation>
    </message>
    <message>
        <source>Only this feed</source>
        <translation>Nur diesem Feed</translation>
    </message>
    <message>
        <source>Insert a model before this</source>
        <translation>Davor ein Modell einfügen</translation>
    </message>
    <message>
        <source>What turns the sound into the input&apos;s features</source>
        <translation>Was das Audio in die Merkmale der Eingabe umwandelt</translation>
    </message>
    <message>
        <source>No front end: samples</source>
        <translation>Kein Frontend: Abtastwerte</translation>
    </message>
    <message>
        <source>Front end: log-mel</source>
        <translation>Frontend: Log-Mel</translation>
    </message>
    <message>
        <source>Front end: MFCC</source>
        <translation>Frontend: MFCC</translation>
    </message>
    <message>
        <source>Front end: a model…</source>
        <translation>Frontend: ein Modell…</translation>
    </message>
    <message>
        <source>Choose the front end</source>
        <translation>Frontend wählen</translation>
    </message>
    <message>
        <source>Front end: %1</source>
        <translation>Frontend: %1</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>A spectrum needs 8 values or more in a row, along a rising x</source>
        <translation>Ein Spektrum braucht mindestens 8 Werte in Folge, bei steigendem x</translation>
    </message>
    <message>
        <source>power density</source>
        <translation>Leistungsdichte</translation>
    </message>
    <message>
        <source>%1; the colours are the power density of %2 in dB</source>
        <translation>%1; die Farben sind die Leistungsdichte von %2 in dB</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Click to set a cursor</source>
        <translation>Klicken setzt einen Cursor</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a rate such as 100 or 0.5.</source>
        <translation>„%1“ ist keine Rate wie 100 oder 0.5.</translation>
    </message>
    <message>
        <source>Plot it with these series. It can also be dragged in from the explorer.</source>
        <translation>Mit diesen Reihen zeichnen. Es lässt sich auch aus dem Explorer hineinziehen.</translation>
    </message>
    <message>
        <source>A series is real numbers in rows of at most %1.</source>
        <translation>Eine Reihe besteht aus reellen Zahlen in Zeilen von höchstens %1.</translation>
    </message>
    <message>
        <source>A plot for each series</source>
        <translation>Ein Diagramm je Reihe</translation>
    </message>
    <message>
        <source>One plot for all</source>
        <translation>Ein Diagramm für alle</translation>
    </message>
    <message>
        <source>%1 on a second y axis</source>
        <translation>%1 auf einer zweiten y-Achse</translation>
    </message>
    <message>
        <source>%1 one plot down</source>
        <translation>%1 ein Diagramm tiefer</translation>
    </message>
    <message>
        <source>%1 one plot up</source>
        <translation>%1 ein Diagramm höher</translation>
    </message>
    <message>
        <source>Logarithmic x</source>
        <translation>Logarithmisches x</translation>
    </message>
    <message>
        <source>Logarithmic y</source>
        <translation>Logarithmisches y</translation>
    </message>
    <message>
        <source>Remove the cursors</source>
        <translation>Cursor entfernen</translation>
    </message>
    <message>
        <source>Remove the added series</source>
        <translation>Hinzugefügte Reihen entfernen</translation>
    </message>
    <message>
        <source>What the series are plotted against</source>
        <translation>Wogegen die Reihen aufgetragen werden</translation>
    </message>
    <message>
        <source>The sample rate, which turns the index into a time</source>
        <translation>Die Abtastrate, die aus dem Index eine Zeit macht</translation>
    </message>
    <message>
        <source>Rate, Hz</source>
        <translation>Rate, Hz</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Std</source>
        <translation>Std</translation>
    </message>
    <message>
        <source>At the nearest value</source>
        <translation>Beim nächsten Wert</translation>
    </message>
    <message>
        <source>Of the range in view</source>
        <translation>Des sichtbaren Bereichs</translation>
    </message>
    <message>
        <source>Export a figure…</source>
        <translation>Abbildung exportieren…</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Label of x</source>
        <translation>Beschriftung von x</translation>
    </message>
    <message>
        <source>Label of y</source>
        <translation>Beschriftung von y</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>These columns are not one block of an item of shape %1. Choose fewer, or all.</source>
        <translation>Diese Spalten sind kein Block eines Samples der Form %1. Wählen Sie weniger oder alle.</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Als Tabelle</translation>
    </message>
    <message>
        <source>All items by their elements, to edit or to save as CSV</source>
        <translation>Alle Samples mit ihren Elementen, zum Bearbeiten oder Speichern als CSV</translation>
    </message>
    <message>
        <source>Subtract another tensor…</source>
        <translation>Einen anderen Tensor abziehen…</translation>
    </message>
    <message>
        <source>Save a slice, the plot or a difference</source>
        <translation>Einen Ausschnitt, das Diagramm oder eine Differenz speichern</translation>
    </message>
    <message>
        <source>Subtract it from &quot;%1&quot;, which is %2.</source>
        <translation>Von „%1“ abziehen, das %2 ist.</translation>
    </message>
    <message>
        <source>%1 records</source>
        <translation>%1 Datensätze</translation>
    </message>
    <message>
        <source>Remove items of %1 and its siblings</source>
        <translation>Samples von %1 und seinen Geschwistern entfernen</translation>
    </message>
    <message>
        <source>The same for all feeds of that length beside it</source>
        <translation>Ebenso für alle Feeds dieser Länge daneben</translation>
    </message>
    <message>
        <source>Add a model at that index</source>
        <translation>Ein Modell an diesem Index hinzufügen</translation>
    </message>
    <message>
        <source>Move model %1 to %2</source>
        <translation>Modell %1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>Give a model another index; the wiring follows</source>
        <translation>Einem Modell einen anderen Index geben; die Verdrahtung folgt</translation>
    </message>
    <message>
        <source>Move the model</source>
        <translation>Modell verschieben</translation>
    </message>
    <message>
        <source>Empty to remove it</source>
        <translation>Leer, um sie zu entfernen</translation>
    </message>
    <message>
        <source>A setting of the runtime&apos;s configuration; an empty value removes it</source>
        <translation>Eine Einstellung der Laufzeitkonfiguration; ein leerer Wert entfernt sie</translation>
    </message>
    <message>
        <source>Configure the runtime</source>
        <translation>Laufzeit konfigurieren</translation>
    </message>
    <message>
        <source>A setting needs a name without &quot;=&quot;, and cannot hold &quot;#&quot; or a line end.</source>
        <translation>Eine Einstellung braucht einen Namen ohne „=“ und kann weder „#“ noch ein Zeilenende enthalten.</translation>
    </message>
    <message>
        <source>The configuration has no setting &quot;%1&quot;.</source>
        <translation>Die Konfiguration hat keine Einstellung „%1“.</translation>
    </message>
    <message>
        <source>A sound does not fit %1, which is not one row of samples. The model may expect features, which a front end makes (--front-end).</source>
        <translation>Audio passt nicht in %1, das keine Zeile von Abtastwerten ist. Das Modell erwartet vielleicht Merkmale, die ein Frontend erzeugt (--front-end).</translation>
    </message>
    <message>
        <source>The input is quantised for %1..%2, which cannot hold samples. It takes features, which a front end makes (--front-end).</source>
        <translation>Die Eingabe ist für %1..%2 quantisiert und kann so keine Abtastwerte fassen. Sie nimmt Merkmale, die ein Frontend erzeugt (--front-end).</translation>
    </message>
    <message>
        <source>%1 does not say how many features a frame has. Give bands=N or coefficients=N (--features).</source>
        <translation>%1 sagt nicht, wie viele Merkmale ein Frame hat. Geben Sie bands=N oder coefficients=N an (--features).</translation>
    </message>
    <message>
        <source>Frames of %1 features do not fill %2.</source>
        <translation>Frames mit %1 Merkmalen füllen %2 nicht.</translation>
    </message>
    <message>
        <source>fft must be a power of two from the window&apos;s %1 samples to 65536.</source>
        <translation>fft muss eine Zweierpotenz von den %1 Abtastwerten des Fensters bis 65536 sein.</translation>
    </message>
    <message>
        <source>The model does not say how its features were made. Frames are %1 samples apart, with %2.</source>
        <translation>Das Modell sagt nicht, wie seine Merkmale erzeugt wurden. Die Frames liegen %1 Abtastwerte auseinander, mit %2.</translation>
    </message>
    <message>
        <source>the front end</source>
        <translation>das Frontend</translation>
    </message>
    <message>
        <source>The front end does not say how far apart its windows are; %1 samples are assumed.</source>
        <translation>Das Frontend nennt den Abstand seiner Fenster nicht; angenommen werden %1 Abtastwerte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a parameter such as window=30ms or bands=40.</source>
        <translation>„%1“ ist kein Parameter wie window=30ms oder bands=40.</translation>
    </message>
    <message>
        <source>A model as the front end takes no parameter but stride.</source>
        <translation>Ein Modell als Frontend nimmt keinen Parameter außer stride.</translation>
    </message>
    <message>
        <source>Items: %1, each of %2 frames of %3 features</source>
        <translation>Samples: %1, mit je %2 Frames zu %3 Merkmalen</translation>
    </message>
    <message>
        <source>No values are given for this %1. Use -i, --inputs, --zeros or --random.</source>
        <translation>Für dieses %1 sind keine Werte angegeben. Verwenden Sie -i, --inputs, --zeros oder --random.</translation>
    </message>
    <message>
        <source>%1 cannot be a front end. That is a model with one input, whose first output has the features.</source>
        <translation>%1 kann kein Frontend sein. Das ist ein Modell mit einer Eingabe, dessen erste Ausgabe die Merkmale enthält.</translation>
    </message>
    <message>
        <source>It holds no real numbers to plot.</source>
        <translation>Es enthält keine reellen Zahlen zum Zeichnen.</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%2 cannot be subtracted from %1. Both must be real numbers of one shape.</source>
        <translation>%2 lässt sich nicht von %1 abziehen. Beide müssen reelle Zahlen einer Form sein.</translation>
    </message>
    <message>
        <source>%1 values do not divide into frames of %2.</source>
        <translation>%1 Werte lassen sich nicht in Frames zu %2 teilen.</translation>
    </message>
    <message>
        <source>Item %1 has no class.</source>
        <translation>Sample %1 hat keine Klasse.</translation>
    </message>
    <message>
        <source>by values</source>
        <translation>nach Werten</translation>
    </message>
    <message>
        <source>%1, before %2</source>
        <translation>%1, vor %2</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, nach %2</translation>
    </message>
    <message>
        <source>%1 (only above 0)</source>
        <translation>%1 (nur über 0)</translation>
    </message>
    <message>
        <source>Running the current window again for its values…</source>
        <translation>Das aktuelle Fenster wird für seine Werte erneut ausgeführt…</translation>
    </message>
    <message>
        <source>Models of this format are only viewed. To run one, convert it to TFLite or ONNX.</source>
        <translation>Modelle dieses Formats werden nur angezeigt. Wandeln Sie eines in TFLite oder ONNX um, um es auszuführen.</translation>
    </message>
    <message>
        <source>%1 holds %2 models. Open one of them, such as %1:%3</source>
        <translation>%1 enthält %2 Modelle. Öffnen Sie eines davon, etwa %1:%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a field of records, in which only numbers can be set. Copy it out for any other edit.</source>
        <translation>„%1“ ist ein Feld von Datensätzen, in dem nur Zahlen gesetzt werden können. Kopieren Sie es für jede andere Änderung heraus.</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 seit %2</translation>
    </message>
    <message>
        <source>Blocks of the type %1 are only read, from GGUF files.</source>
        <translation>Blöcke des Typs %1 werden nur gelesen, und zwar aus GGUF-Dateien.</translation>
    </message>
    <message>
        <source>The shape %1 with the strides %2 does not fit the %3 values that are stored.</source>
        <translation>Die Form %1 mit den Schrittweiten %2 passt nicht zu den %3 gespeicherten Werten.</translation>
    </message>
    <message>
        <source>A description of more than %1 is not read.</source>
        <translation>Eine Beschreibung von mehr als %1 wird nicht gelesen.</translation>
    </message>
    <message>
        <source>It nests more than %1 levels deep.</source>
        <translation>Die Verschachtelung ist tiefer als %1 Ebenen.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short, or not of the format that its name says.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten oder hat nicht das Format, das ihr Name angibt.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short at byte %1.</source>
        <translation>Die Datei ist bei Byte %1 beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The model has more than %1 nodes and operands.</source>
        <translation>Das Modell hat mehr als %1 Knoten und Operanden.</translation>
    </message>
    <message>
        <source>The file does not start with %1.</source>
        <translation>Die Datei beginnt nicht mit %1.</translation>
    </message>
    <message>
        <source>LiteRT-LM bundle</source>
        <translation>LiteRT-LM-Bündel</translation>
    </message>
    <message>
        <source>The bundle has more than %1 models.</source>
        <translation>Das Bündel hat mehr als %1 Modelle.</translation>
    </message>
    <message>
        <source>The bundle has more than %1 files.</source>
        <translation>Das Bündel hat mehr als %1 Dateien.</translation>
    </message>
    <message>
        <source>MediaPipe task</source>
        <translation>MediaPipe-Task</translation>
    </message>
    <message>
        <source>Core ML model</source>
        <translation>Core-ML-Modell</translation>
    </message>
    <message>
        <source>Its scales do not fit its shape.</source>
        <translation>Seine Skalen passen nicht zu seiner Form.</translation>
    </message>
    <message>
        <source>Its values are in a .ptd file. Put that beside the program as &quot;%1&quot;.</source>
        <translation>Seine Werte liegen in einer .ptd-Datei. Legen Sie diese als „%1“ neben das Programm.</translation>
    </message>
    <message>
        <source>ExecuTorch tensors</source>
        <translation>ExecuTorch-Tensoren</translation>
    </message>
    <message>
        <source>The rows of %1 do not fill whole blocks.</source>
        <translation>Die Zeilen von %1 füllen keine ganzen Blöcke.</translation>
    </message>
    <message>
        <source>This is one of %1 shards. For all tensors, open the one whose name ends in %2.</source>
        <translation>Dies ist einer von %1 Teilen. Öffnen Sie für alle Tensoren den, dessen Name auf %2 endet.</translation>
    </message>
    <message>
        <source>GGUF file</source>
        <translation>GGUF-Datei</translation>
    </message>
    <message>
        <source>The count %1 at byte %2 is past the limit of %3. The file may be damaged.</source>
        <translation>Die Anzahl %1 bei Byte %2 liegt über der Grenze von %3. Die Datei ist womöglich beschädigt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is virtual. Edit the datasets that it is made of.</source>
        <translation>„%1“ ist virtuell. Bearbeiten Sie die Datensätze, aus denen es besteht.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Keras model</source>
        <translation>Keras-Modell</translation>
    </message>
    <message>
        <source>OpenVINO model</source>
        <translation>OpenVINO-Modell</translation>
    </message>
    <message>
        <source>XML that declares a document type or entities is not read.</source>
        <translation>XML, das einen Dokumenttyp oder Entitäten deklariert, wird nicht gelesen.</translation>
    </message>
    <message>
        <source>The XML is malformed in line %1: %2</source>
        <translation>Das XML ist in Zeile %1 fehlerhaft: %2</translation>
    </message>
    <message>
        <source>It has no &quot;%1&quot;.</source>
        <translation>„%1“ fehlt darin.</translation>
    </message>
    <message>
        <source>It is a subclass of tensors with %1 parts, which are in &quot;%2&quot;.</source>
        <translation>Es ist eine Tensor-Unterklasse mit %1 Teilen, die in „%2“ liegen.</translation>
    </message>
    <message>
        <source>PyTorch exported program</source>
        <translation>Exportiertes PyTorch-Programm</translation>
    </message>
    <message>
        <source>The file has more than %1 tensors.</source>
        <translation>Die Datei hat mehr als %1 Tensoren.</translation>
    </message>
    <message>
        <source>The pickle has more than %1 objects.</source>
        <translation>Das Pickle hat mehr als %1 Objekte.</translation>
    </message>
    <message>
        <source>It would unpack to more than %1 values.</source>
        <translation>Entpackt hätte er mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>The indices of a sparse tensor do not fit its shape.</source>
        <translation>Die Indizes eines dünn besetzten Tensors passen nicht zu seiner Form.</translation>
    </message>
    <message>
        <source>It was saved from the device &quot;meta&quot;, which has no values.</source>
        <translation>Er wurde vom Gerät „meta“ gespeichert, das keine Werte hat.</translation>
    </message>
    <message>
        <source>This is not a file that torch.save() wrote.</source>
        <translation>Diese Datei hat nicht torch.save() geschrieben.</translation>
    </message>
    <message>
        <source>PyTorch checkpoint</source>
        <translation>PyTorch-Checkpoint</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not hold &quot;%2&quot;.</source>
        <translation>„%1“ enthält „%2“ nicht.</translation>
    </message>
    <message>
        <source>Index of sharded weights</source>
        <translation>Index aufgeteilter Gewichte</translation>
    </message>
    <message>
        <source>TensorFlow graph</source>
        <translation>TensorFlow-Graph</translation>
    </message>
    <message>
        <source>Column %1 is left out, because it holds text, and line %2 has no time like those above it.</source>
        <translation>Spalte %1 wird ausgelassen, weil sie Text enthält und Zeile %2 keine Zeit wie die darüber hat.</translation>
    </message>
    <message>
        <source>Column %1 is left out of the values, and its times are the x axis of their plot.</source>
        <translation>Spalte %1 gehört nicht zu den Werten; ihre Zeiten sind die x-Achse des Diagramms.</translation>
    </message>
    <message>
        <source>This file holds %1 models. Open the one that you want to run.</source>
        <translation>Diese Datei enthält %1 Modelle. Öffnen Sie das, das Sie ausführen möchten.</translation>
    </message>
    <message>
        <source>by shape</source>
        <translation>nach Form</translation>
    </message>
    <message>
        <source>Not all weights have a partner: %1 in A and %2 in B are left out. The rest: %3</source>
        <translation>Nicht alle Gewichte haben einen Partner: %1 in A und %2 in B bleiben außen vor. Die übrigen: %3</translation>
    </message>
    <message>
        <source>A line is longer than %1, which is the limit in a file of this size. Divide it, or save its numbers as npy.</source>
        <translation>Eine Zeile ist länger als %1; das ist die Grenze in einer Datei dieser Größe. Teilen Sie sie, oder speichern Sie ihre Zahlen als npy.</translation>
    </message>
    <message>
        <source>The values of a large table are kept in %1, which cannot be written: %2.</source>
        <translation>Die Werte einer großen Tabelle werden in %1 abgelegt, aber dort kann nicht geschrieben werden: %2.</translation>
    </message>
</context>
</TS>
