<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>median of %n run(s): %1 ms</source>
        <translation>
            <numerusform>median of %n run: %1 ms</numerusform>
            <numerusform>median of %n runs: %1 ms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The outputs and %n marked value(s) are kept.</source>
        <translation>
            <numerusform>The outputs and %n marked value are kept.</numerusform>
            <numerusform>The outputs and %n marked values are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 means or standard deviations are given for an input of %n channel(s).</source>
        <translation>
            <numerusform>%1 means or standard deviations are given for an input of %n channel.</numerusform>
            <numerusform>%1 means or standard deviations are given for an input of %n channels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut into %n window(s)</source>
        <translation>
            <numerusform>Cut into %n window</numerusform>
            <numerusform>Cut into %n windows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model has only %n input(s).</source>
        <translation>
            <numerusform>The model has only %n input.</numerusform>
            <numerusform>The model has only %n inputs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more input(s) with a default</source>
        <translation>
            <numerusform>%n more input with a default</numerusform>
            <numerusform>%n more inputs with a default</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Netloupe ended while %1 had %n unsaved edit(s).</source>
        <translation>
            <numerusform>Netloupe ended while %1 had %n unsaved edit.</numerusform>
            <numerusform>Netloupe ended while %1 had %n unsaved edits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input(s)</source>
        <translation>
            <numerusform>%n input</numerusform>
            <numerusform>%n inputs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n output(s)</source>
        <translation>
            <numerusform>%n output</numerusform>
            <numerusform>%n outputs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more like it</source>
        <translation>
            <numerusform>and %n more like it</numerusform>
            <numerusform>and %n more like it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) with this score or more.</source>
        <translation>
            <numerusform>%n point with this score or more.</numerusform>
            <numerusform>%n points with this score or more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) cannot run</source>
        <translation>
            <numerusform>%n node cannot run</numerusform>
            <numerusform>%n nodes cannot run</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) fall(s) back to the CPU</source>
        <translation>
            <numerusform>%n node falls back to the CPU</numerusform>
            <numerusform>%n nodes fall back to the CPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>TFLite Micro cannot run %n node(s) of this model. Fit says why.</source>
        <translation>
            <numerusform>TFLite Micro cannot run %n node of this model. Fit says why.</numerusform>
            <numerusform>TFLite Micro cannot run %n nodes of this model. Fit says why.</numerusform>
        </translation>
    </message>
</context>
</TS>
