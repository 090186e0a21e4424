<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and Korean texts are machine-translated. HDF5 is application/x-hdf, which the system defines. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tflite">
    <comment>TFLite model</comment>
    <comment xml:lang="de">TFLite-Modell</comment>
    <comment xml:lang="ko">TFLite 모델</comment>
    <magic><match type="string" offset="4" value="TFL3"/></magic>
    <glob pattern="*.tflite"/>
  </mime-type>
  <mime-type type="application/x-circle">
    <comment>circle model</comment>
    <comment xml:lang="de">circle-Modell</comment>
    <comment xml:lang="ko">circle 모델</comment>
    <magic><match type="string" offset="4" value="CIR0"/></magic>
    <glob pattern="*.circle"/>
  </mime-type>
  <mime-type type="application/x-nnpackage">
    <comment>nnpackage</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.nnpkg"/>
  </mime-type>
  <mime-type type="application/x-onnx">
    <comment>ONNX model</comment>
    <comment xml:lang="de">ONNX-Modell</comment>
    <comment xml:lang="ko">ONNX 모델</comment>
    <glob pattern="*.onnx"/>
  </mime-type>
  <mime-type type="application/x-executorch">
    <comment>ExecuTorch program</comment>
    <comment xml:lang="de">ExecuTorch-Programm</comment>
    <comment xml:lang="ko">ExecuTorch 프로그램</comment>
    <magic><match type="string" offset="4" value="ET12"/></magic>
    <glob pattern="*.pte"/>
  </mime-type>
  <mime-type type="application/x-popef">
    <comment>PopEF container</comment>
    <comment xml:lang="de">PopEF-Container</comment>
    <comment xml:lang="ko">PopEF 컨테이너</comment>
    <glob pattern="*.popef"/>
  </mime-type>
  <mime-type type="application/x-npy">
    <comment>NumPy array</comment>
    <comment xml:lang="de">NumPy-Array</comment>
    <comment xml:lang="ko">NumPy 배열</comment>
    <magic><match type="string" offset="0" value="\x93NUMPY"/></magic>
    <glob pattern="*.npy"/>
  </mime-type>
  <mime-type type="application/x-npz">
    <comment>NumPy archive</comment>
    <comment xml:lang="de">NumPy-Archiv</comment>
    <comment xml:lang="ko">NumPy 아카이브</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.npz"/>
  </mime-type>
  <mime-type type="application/x-safetensors">
    <comment>Safetensors file</comment>
    <comment xml:lang="de">Safetensors-Datei</comment>
    <comment xml:lang="ko">Safetensors 파일</comment>
    <glob pattern="*.safetensors"/>
  </mime-type>
  <mime-type type="application/x-netloupe-workspace">
    <comment>Netloupe workspace</comment>
    <comment xml:lang="de">Netloupe-Arbeitsbereich</comment>
    <comment xml:lang="ko">Netloupe 작업 공간</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.netloupe"/>
  </mime-type>
</mime-info>
