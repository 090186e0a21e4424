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
  <mime-type type="application/x-mediapipe-task">
    <comment>MediaPipe task</comment>
    <comment xml:lang="de">MediaPipe-Task</comment>
    <comment xml:lang="ko">MediaPipe 태스크</comment>
    <glob pattern="*.task"/>
  </mime-type>
  <mime-type type="application/x-litertlm">
    <comment>LiteRT-LM bundle</comment>
    <comment xml:lang="de">LiteRT-LM-Bündel</comment>
    <comment xml:lang="ko">LiteRT-LM 번들</comment>
    <magic><match type="string" offset="0" value="LITERTLM"/></magic>
    <glob pattern="*.litertlm"/>
  </mime-type>
  <mime-type type="application/x-gguf">
    <comment>GGUF file</comment>
    <comment xml:lang="de">GGUF-Datei</comment>
    <comment xml:lang="ko">GGUF 파일</comment>
    <magic><match type="string" offset="0" value="GGUF"/></magic>
    <glob pattern="*.gguf"/>
  </mime-type>
  <mime-type type="application/x-weight-shards">
    <comment>Index of sharded weights</comment>
    <comment xml:lang="de">Index aufgeteilter Gewichte</comment>
    <comment xml:lang="ko">분할된 가중치의 색인</comment>
    <glob pattern="*.safetensors.index.json"/>
    <glob pattern="*.bin.index.json"/>
  </mime-type>
  <mime-type type="application/x-pytorch">
    <comment>PyTorch checkpoint</comment>
    <comment xml:lang="de">PyTorch-Checkpoint</comment>
    <comment xml:lang="ko">PyTorch 체크포인트</comment>
    <glob pattern="*.pt"/>
    <glob pattern="*.pth"/>
    <glob pattern="*.ptl"/>
    <glob pattern="*.ckpt"/>
  </mime-type>
  <mime-type type="application/x-pytorch-program">
    <comment>PyTorch exported program</comment>
    <comment xml:lang="de">Exportiertes PyTorch-Programm</comment>
    <comment xml:lang="ko">PyTorch 내보낸 프로그램</comment>
    <glob pattern="*.pt2"/>
  </mime-type>
  <mime-type type="application/x-executorch-data">
    <comment>ExecuTorch tensors</comment>
    <comment xml:lang="de">ExecuTorch-Tensoren</comment>
    <comment xml:lang="ko">ExecuTorch 텐서</comment>
    <magic><match type="string" offset="4" value="FT01"/></magic>
    <glob pattern="*.ptd"/>
  </mime-type>
  <mime-type type="application/x-keras">
    <comment>Keras model</comment>
    <comment xml:lang="de">Keras-Modell</comment>
    <comment xml:lang="ko">Keras 모델</comment>
    <glob pattern="*.keras"/>
  </mime-type>
  <mime-type type="application/x-coreml">
    <comment>Core ML model</comment>
    <comment xml:lang="de">Core-ML-Modell</comment>
    <comment xml:lang="ko">Core ML 모델</comment>
    <glob pattern="*.mlmodel"/>
  </mime-type>
  <mime-type type="application/x-openvino">
    <comment>OpenVINO model</comment>
    <comment xml:lang="de">OpenVINO-Modell</comment>
    <comment xml:lang="ko">OpenVINO 모델</comment>
    <sub-class-of type="application/xml"/>
    <magic priority="60"><match type="string" offset="0:64" value="&lt;net "/></magic>
  </mime-type>
  <mime-type type="application/x-tensorflow">
    <comment>TensorFlow graph</comment>
    <comment xml:lang="de">TensorFlow-Graph</comment>
    <comment xml:lang="ko">TensorFlow 그래프</comment>
    <glob pattern="saved_model.pb"/>
  </mime-type>
  <mime-type type="application/x-onnxruntime">
    <comment>ONNX Runtime model</comment>
    <comment xml:lang="de">ONNX-Runtime-Modell</comment>
    <comment xml:lang="ko">ONNX Runtime 모델</comment>
    <magic><match type="string" offset="4" value="ORTM"/></magic>
    <glob pattern="*.ort"/>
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
