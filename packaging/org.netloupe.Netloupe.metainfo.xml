<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and Korean texts are machine-translated. -->
<component type="desktop-application">
  <id>org.netloupe.Netloupe</id>
  <name>Netloupe</name>
  <summary>Inspect neural networks and tensors</summary>
  <summary xml:lang="de">Neuronale Netze und Tensoren untersuchen</summary>
  <summary xml:lang="ko">신경망과 텐서 검사</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Open a model, see its graph, run it on inputs that you choose, and click any edge to see its values. Compare a float model with its
      quantised form to find the layer where it goes wrong, then edit it and save it again.
    </p>
    <p>Netloupe reads TFLite, circle, nnpackage and ONNX models, PopEF containers, and HDF5, NumPy and other tensor files.</p>
  </description>
  <launchable type="desktop-id">org.netloupe.Netloupe.desktop</launchable>
  <provides>
    <binary>netloupe</binary>
    <binary>netloupe-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
