<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated from the English. -->
<TS version="2.1" language="ko_KR">
<context>
    <name>Tr</name>
    <message>
        <source>Write a metric and its bound, such as %1.</source>
        <translation>%1처럼 지표와 한계값을 적으세요.</translation>
    </message>
    <message>
        <source>A bound must be a number.</source>
        <translation>한계값은 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>비교 중</translation>
    </message>
    <message>
        <source>Feed each operator of B with A&apos;s values, so that only its own error shows</source>
        <translation>B의 각 연산자에 A의 값을 넣어 그 연산자만의 오차를 표시</translation>
    </message>
    <message>
        <source>Compare the constants; nothing is run</source>
        <translation>실행하지 않고 상수만 비교</translation>
    </message>
    <message>
        <source>List the nodes, options, scales and weights that differ; nothing is run</source>
        <translation>실행하지 않고 서로 다른 노드, 옵션, 스케일, 가중치를 나열</translation>
    </message>
    <message>
        <source>Pair a tensor of A with one of B</source>
        <translation>A의 텐서를 B의 텐서와 짝짓기</translation>
    </message>
    <message>
        <source>Compare only the models&apos; outputs</source>
        <translation>모델의 출력만 비교</translation>
    </message>
    <message>
        <source>Compare only those, and A&apos;s tensors whose keys match; * and ? are wildcards</source>
        <translation>출력과 키가 일치하는 A의 텐서만 비교. *와 ?는 와일드카드</translation>
    </message>
    <message>
        <source>Each item&apos;s true class, for the accuracies. A folder for each class needs none</source>
        <translation>정확도 계산에 쓸 샘플별 정답 클래스. 클래스별 폴더가 있으면 불필요</translation>
    </message>
    <message>
        <source>Run this signature instead of the main graph</source>
        <translation>메인 그래프 대신 이 시그니처를 실행</translation>
    </message>
    <message>
        <source>Only this item of the feeds, or the items N to M</source>
        <translation>피드의 이 샘플만, 또는 N부터 M까지의 샘플만</translation>
    </message>
    <message>
        <source>Start each item with fresh variables and recurrent state</source>
        <translation>샘플마다 변수와 순환 상태를 초기화</translation>
    </message>
    <message>
        <source>For each model. Default: three quarters of the memory</source>
        <translation>모델마다 적용. 기본값: 메모리의 4분의 3</translation>
    </message>
    <message>
        <source>Default: one for each core</source>
        <translation>기본값: 코어당 하나</translation>
    </message>
    <message>
        <source>Checks, which exit with 1 if they fail</source>
        <translation>검사(실패하면 종료 코드 1)</translation>
    </message>
    <message>
        <source>Each |a - b| must be at most atol + rtol * |a|</source>
        <translation>모든 |a - b|가 atol + rtol * |a| 이하여야 함</translation>
    </message>
    <message>
        <source>The one that is not given is 0</source>
        <translation>지정하지 않은 쪽은 0</translation>
    </message>
    <message>
        <source>A bound for every tensor, such as sqnr_db=30 or top1=0.99</source>
        <translation>모든 텐서에 적용할 한계값. 예: sqnr_db=30, top1=0.99</translation>
    </message>
    <message>
        <source>The same, such as mpeir=0.05</source>
        <translation>위와 같음. 예: mpeir=0.05</translation>
    </message>
    <message>
        <source>By how much B&apos;s accuracy may be below A&apos;s: 0.01 is one point</source>
        <translation>B의 정확도가 A보다 낮아도 되는 폭. 0.01은 1퍼센트포인트</translation>
    </message>
    <message>
        <source>All must be identical; with --diff, nothing may differ</source>
        <translation>모두 동일해야 함. --diff에서는 차이가 없어야 함</translation>
    </message>
    <message>
        <source>Every tensor of A must have a partner</source>
        <translation>A의 모든 텐서에 짝이 있어야 함</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Worst first by one of: %1</source>
        <translation>다음 중 하나를 기준으로 나쁜 순서로 정렬: %1</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON으로 출력</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>CSV로 출력</translation>
    </message>
    <message>
        <source>Find where two models, or a model and a dump, or two tensor files differ</source>
        <translation>두 모델, 모델과 덤프, 또는 두 텐서 파일이 달라지는 곳 찾기</translation>
    </message>
    <message>
        <source>The reference: a model, a package, a tensor file, or FILE:KEY</source>
        <translation>기준: 모델, 패키지, 텐서 파일 또는 FILE:KEY</translation>
    </message>
    <message>
        <source>What is compared with it</source>
        <translation>기준과 비교할 대상</translation>
    </message>
    <message>
        <source>Examples:
  netloupe-cli compare float.tflite int8.tflite -i @photos --isolated
  netloupe-cli compare model.tflite model.onnx --random 0 --outputs --atol 1e-4
  netloupe-cli compare model.tflite device_dump.npz -i @input.npy --exact
  netloupe-cli compare before.tflite after.tflite --diff</source>
        <translation>예:
  netloupe-cli compare float.tflite int8.tflite -i @photos --isolated
  netloupe-cli compare model.tflite model.onnx --random 0 --outputs --atol 1e-4
  netloupe-cli compare model.tflite device_dump.npz -i @input.npy --exact
  netloupe-cli compare before.tflite after.tflite --diff</translation>
    </message>
    <message>
        <source>Nothing is left to compare: no output is paired, and no key matches --keep.</source>
        <translation>비교할 것이 없습니다. 짝지어진 출력이 없고 --keep과 일치하는 키도 없습니다.</translation>
    </message>
    <message>
        <source>%1 of %2 values are past the tolerance, by up to %3.</source>
        <translation>값 %2개 중 %1개가 허용 오차를 벗어납니다(최대 %3).</translation>
    </message>
    <message>
        <source>The values are not identical.</source>
        <translation>값이 동일하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is %2, below %3.</source>
        <translation>%1 값이 %2(으)로 %3보다 낮습니다.</translation>
    </message>
    <message>
        <source>%1 is %2, above %3.</source>
        <translation>%1 값이 %2(으)로 %3보다 높습니다.</translation>
    </message>
    <message>
        <source>It has no partner.</source>
        <translation>짝이 없습니다.</translation>
    </message>
    <message>
        <source>The accuracy falls from %1 to %2.</source>
        <translation>정확도가 %1에서 %2(으)로 떨어집니다.</translation>
    </message>
    <message>
        <source>No compared tensor has the metric %1.</source>
        <translation>비교한 텐서 중 %1 지표가 있는 것이 없습니다.</translation>
    </message>
    <message>
        <source>An accuracy needs true classes (--truth, or a folder for each), an output with one score for each class, and no --isolated.</source>
        <translation>정확도를 구하려면 정답 클래스(--truth 또는 클래스별 폴더)와 클래스별 점수 출력이 있어야 하고 --isolated는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The only check of --diff is --exact. Use --weights for a tolerance.</source>
        <translation>--diff에 쓸 수 있는 검사는 --exact뿐입니다. 허용 오차를 두려면 --weights를 사용하세요.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>연산자</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>텐서</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>비고</translation>
    </message>
    <message>
        <source>Unpaired in %1 (%2)</source>
        <translation>%1에서 짝이 없는 텐서(%2)</translation>
    </message>
    <message>
        <source>and %1 more, which --json lists</source>
        <translation>외 %1개(--json으로 확인)</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>A says</source>
        <translation>A의 예측</translation>
    </message>
    <message>
        <source>B says</source>
        <translation>B의 예측</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>The worst of %1 items</source>
        <translation>샘플 %1개 중 오차가 가장 큰 것</translation>
    </message>
    <message>
        <source>node %1 (%2), %3</source>
        <translation>노드 %1(%2), %3</translation>
    </message>
    <message>
        <source>Accuracy of %1: %2, top-5 %3</source>
        <translation>%1의 정확도: %2, Top-5 %3</translation>
    </message>
    <message>
        <source>Accuracy of %1: %2%3</source>
        <translation>%1의 정확도: %2%3</translation>
    </message>
    <message>
        <source>The compared tensors are identical.</source>
        <translation>비교한 텐서가 모두 동일합니다.</translation>
    </message>
    <message>
        <source>First divergence: %1</source>
        <translation>첫 불일치: %1</translation>
    </message>
    <message>
        <source>Nothing differs by more than the tolerance.</source>
        <translation>허용 오차를 넘는 차이가 없습니다.</translation>
    </message>
    <message>
        <source>Nothing differs by more than rounding explains.</source>
        <translation>반올림 오차를 넘는 차이가 없습니다.</translation>
    </message>
    <message>
        <source>Worst: %1</source>
        <translation>최악: %1</translation>
    </message>
    <message>
        <source>All checks pass.</source>
        <translation>모든 검사를 통과했습니다.</translation>
    </message>
    <message>
        <source>Checks that failed in all: %1</source>
        <translation>실패한 검사 합계: %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>세부 정보</translation>
    </message>
    <message>
        <source>The nodes, options, scales and weights are the same.</source>
        <translation>노드, 옵션, 스케일, 가중치가 모두 같습니다.</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>출력을 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>error</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>Apply edits in order and save; with none, write an identical copy</source>
        <translation>편집을 순서대로 적용하고 저장. 편집이 없으면 동일한 사본을 저장</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>예:</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1에는 %2이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected. See &quot;netloupe-cli edit --help&quot;.</source>
        <translation>예상하지 못한 인수 &quot;%1&quot;입니다. &quot;netloupe-cli edit --help&quot;를 참고하세요.</translation>
    </message>
    <message>
        <source>Give one FILE or --new FORMAT, and -o OUT. See &quot;netloupe-cli edit --help&quot;.</source>
        <translation>FILE 하나 또는 --new FORMAT과 함께 -o OUT을 지정하세요. &quot;netloupe-cli edit --help&quot;를 참고하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>&quot;%1&quot;은(는) %2 중 하나가 아닙니다.</translation>
    </message>
    <message>
        <source>It must follow an --insert.</source>
        <translation>--insert 뒤에 와야 합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tensor.</source>
        <translation>&quot;%1&quot;은(는) 텐서가 아닙니다.</translation>
    </message>
    <message>
        <source>There is no tensor or constant &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 텐서 또는 상수가 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port such as 0:0:0 (model, subgraph, position).</source>
        <translation>&quot;%1&quot;은(는) 0:0:0(모델, 서브그래프, 위치) 형식의 포트가 아닙니다.</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>텐서</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>컨테이너</translation>
    </message>
    <message>
        <source>Rename a tensor or an entry</source>
        <translation>텐서나 항목의 이름 바꾸기</translation>
    </message>
    <message>
        <source>Replace all values from FILE[:KEY], or from 2,f32=1,2</source>
        <translation>모든 값을 FILE[:KEY] 또는 2,f32=1,2의 값으로 교체</translation>
    </message>
    <message>
        <source>Set stored values: one for the whole slice, or a list apart by commas</source>
        <translation>저장값 설정: 슬라이스 전체에 값 하나, 또는 쉼표로 구분한 목록</translation>
    </message>
    <message>
        <source>The same with real values, which are quantised</source>
        <translation>위와 같으나 실수값을 받아 양자화</translation>
    </message>
    <message>
        <source>Multiply real values</source>
        <translation>실수값에 곱하기</translation>
    </message>
    <message>
        <source>Give the same values another shape</source>
        <translation>값은 그대로 두고 형상 변경</translation>
    </message>
    <message>
        <source>Convert to another type</source>
        <translation>다른 타입으로 변환</translation>
    </message>
    <message>
        <source>Add a tensor, all of a file, or NAME:2,f32=1,2; to a package, a model</source>
        <translation>텐서, 파일 전체 또는 NAME:2,f32=1,2를 추가. 패키지에는 모델을 추가</translation>
    </message>
    <message>
        <source>Import a file into PopEF as an opaque blob</source>
        <translation>파일을 PopEF에 불투명 블롭으로 가져오기</translation>
    </message>
    <message>
        <source>Remove an entry, an anchor, a model&apos;s metadata, or a package&apos;s model</source>
        <translation>항목, 앵커, 모델의 메타데이터 또는 패키지의 모델 제거</translation>
    </message>
    <message>
        <source>Append an item or a feed to a feed</source>
        <translation>피드 끝에 샘플이나 피드 추가</translation>
    </message>
    <message>
        <source>Remove items of a feed</source>
        <translation>피드의 샘플 제거</translation>
    </message>
    <message>
        <source>Move an item of a feed</source>
        <translation>피드의 샘플 이동</translation>
    </message>
    <message>
        <source>Set an HDF5 attribute, or a field of PopEF metadata or of an anchor</source>
        <translation>HDF5 속성, 또는 PopEF 메타데이터나 앵커의 필드 설정</translation>
    </message>
    <message>
        <source>Add or replace a PopEF anchor</source>
        <translation>PopEF 앵커 추가 또는 교체</translation>
    </message>
    <message>
        <source>Store an entry compressed, or not</source>
        <translation>항목의 압축 저장 여부 설정</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>패키지</translation>
    </message>
    <message>
        <source>Each is one number, or one for each channel</source>
        <translation>각각 숫자 하나, 또는 채널마다 하나</translation>
    </message>
    <message>
        <source>NODE is an index, or a tensor that the node computes</source>
        <translation>NODE는 인덱스 또는 그 노드가 계산하는 텐서</translation>
    </message>
    <message>
        <source>[NAME:]1,128,128,3, in ONNX also N,3,H,W; later shapes are inferred again</source>
        <translation>[NAME:]1,128,128,3, ONNX에서는 N,3,H,W도 가능. 이후의 형상은 다시 추론됨</translation>
    </message>
    <message>
        <source>Make a tensor an output</source>
        <translation>텐서를 출력으로 지정</translation>
    </message>
    <message>
        <source>Make it an intermediate again</source>
        <translation>다시 중간 텐서로 되돌리기</translation>
    </message>
    <message>
        <source>What it gave becomes an input where it is still used</source>
        <translation>노드의 결과가 아직 쓰이는 곳에서는 입력이 됨</translation>
    </message>
    <message>
        <source>Its users take its input instead</source>
        <translation>후속 노드가 이 노드의 입력을 대신 받음</translation>
    </message>
    <message>
        <source>Insert a node after a tensor</source>
        <translation>텐서 뒤에 노드 삽입</translation>
    </message>
    <message>
        <source>A further input of the --insert before it: a tensor, or f32=0.5</source>
        <translation>앞선 --insert의 추가 입력: 텐서 또는 f32=0.5</translation>
    </message>
    <message>
        <source>Feed a node&apos;s input, counted from 0, from another tensor</source>
        <translation>노드의 입력(0부터 셈)을 다른 텐서에 연결</translation>
    </message>
    <message>
        <source>Keep the part from this tensor on; neighbouring --extract flags are one edit</source>
        <translation>이 텐서부터의 부분을 유지. 이웃한 --extract 플래그는 하나의 편집</translation>
    </message>
    <message>
        <source>Keep the part up to this tensor</source>
        <translation>이 텐서까지의 부분을 유지</translation>
    </message>
    <message>
        <source>Remove what no output depends on</source>
        <translation>어떤 출력에도 쓰이지 않는 것을 제거</translation>
    </message>
    <message>
        <source>Set the model&apos;s description</source>
        <translation>모델 설명 설정</translation>
    </message>
    <message>
        <source>Add or replace a metadata buffer</source>
        <translation>메타데이터 버퍼 추가 또는 교체</translation>
    </message>
    <message>
        <source>Move an ONNX model&apos;s weights to OUT.data, or into the model</source>
        <translation>ONNX 모델의 가중치를 OUT.data로, 또는 모델 안으로 이동</translation>
    </message>
    <message>
        <source>Cut a model into a package of two; repeat it to cut at several tensors</source>
        <translation>모델을 둘로 나눠 패키지로 만들기. 여러 텐서에서 자르려면 반복 지정</translation>
    </message>
    <message>
        <source>Put another model in its place</source>
        <translation>그 자리를 다른 모델로 교체</translation>
    </message>
    <message>
        <source>Wire an output to an input</source>
        <translation>출력을 입력에 연결</translation>
    </message>
    <message>
        <source>Remove that edge</source>
        <translation>그 엣지를 제거</translation>
    </message>
    <message>
        <source>List a model&apos;s input among the package&apos;s, or not</source>
        <translation>모델의 입력을 패키지 입력에 포함할지 설정</translation>
    </message>
    <message>
        <source>The same for an output</source>
        <translation>출력에 대해 위와 같음</translation>
    </message>
    <message>
        <source>Store two bundles as the package&apos;s test case</source>
        <translation>두 번들을 패키지의 테스트 케이스로 저장</translation>
    </message>
    <message>
        <source>a scale per block of %1</source>
        <translation>%1 블록마다 스케일 하나</translation>
    </message>
    <message>
        <source>%1 scales along axis %2</source>
        <translation>축 %2 방향 스케일 %1개</translation>
    </message>
    <message>
        <source>scale %1, zero point %2</source>
        <translation>스케일 %1, 제로 포인트 %2</translation>
    </message>
    <message>
        <source>input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Graph %1 (operators: %2)</source>
        <translation>그래프 %1(연산자: %2)</translation>
    </message>
    <message>
        <source>graph %1</source>
        <translation>그래프 %1</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>시그니처</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>입력 %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>출력 %1</translation>
    </message>
    <message>
        <source>Wiring (model:subgraph:position)</source>
        <translation>연결(모델:서브그래프:위치)</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>연산자</translation>
    </message>
    <message>
        <source>count</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>total</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>Operators (the parameters take %1)</source>
        <translation>연산자(파라미터 크기 %1)</translation>
    </message>
    <message>
        <source>feed of %1</source>
        <translation>샘플 %1개의 피드</translation>
    </message>
    <message>
        <source>Model %1 %2</source>
        <translation>모델 %1 %2</translation>
    </message>
    <message>
        <source>As a model&apos;s inputs or outputs</source>
        <translation>모델의 입력 또는 출력으로 볼 때</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>블롭</translation>
    </message>
    <message>
        <source>%1: There are %2 problems; &quot;verify&quot; lists them.</source>
        <translation>%1: 문제가 %2개 있습니다. &quot;verify&quot;로 확인하세요.</translation>
    </message>
    <message>
        <source>Only this part, in numpy&apos;s notation: 0,:,2:8</source>
        <translation>이 부분만(numpy 표기): 0,:,2:8</translation>
    </message>
    <message>
        <source>Real values instead of the stored integers</source>
        <translation>저장된 정수 대신 실수값 사용</translation>
    </message>
    <message>
        <source>The shape and type of raw bytes: 1,224,224,3,f32 or _,i16</source>
        <translation>원시 바이트의 형상과 타입: 1,224,224,3,f32 또는 _,i16</translation>
    </message>
    <message>
        <source>A file or folder, or FILE:KEY for one stored in a blob</source>
        <translation>파일이나 폴더, 또는 블롭에 저장된 파일이면 FILE:KEY</translation>
    </message>
    <message>
        <source>FILE, or FILE:KEY for one of its tensors; &quot;info&quot; lists the keys</source>
        <translation>FILE, 또는 텐서 하나를 고르려면 FILE:KEY. 키는 &quot;info&quot;로 확인</translation>
    </message>
    <message>
        <source>List contents, operators, parameters and MACs</source>
        <translation>내용, 연산자, 파라미터, MAC 나열</translation>
    </message>
    <message>
        <source>List a model&apos;s constants too</source>
        <translation>모델의 상수도 나열</translation>
    </message>
    <message>
        <source>List every node with its operands and options</source>
        <translation>모든 노드를 피연산자, 옵션과 함께 나열</translation>
    </message>
    <message>
        <source>Report structural problems; exit 1 if any is an error</source>
        <translation>구조적 문제를 보고. 오류가 있으면 종료 코드 1</translation>
    </message>
    <message>
        <source>Also read every tensor and blob, to find damaged data</source>
        <translation>손상된 데이터를 찾도록 모든 텐서와 블롭도 읽기</translation>
    </message>
    <message>
        <source>Exit 1 for warnings too</source>
        <translation>경고가 있어도 종료 코드 1</translation>
    </message>
    <message>
        <source>Print statistics of the finite values, and counts of the rest</source>
        <translation>유한한 값의 통계와 나머지 값의 개수 출력</translation>
    </message>
    <message>
        <source>Print values exactly, one row of the last axis a line</source>
        <translation>값을 정확하게 출력(한 줄에 마지막 축의 한 행)</translation>
    </message>
    <message>
        <source>Write tensors, or a model&apos;s constants, in another format</source>
        <translation>텐서나 모델의 상수를 다른 형식으로 저장</translation>
    </message>
    <message>
        <source>Its extension names the format: %1</source>
        <translation>확장자로 형식 결정: %1</translation>
    </message>
    <message>
        <source>Take each tensor&apos;s first axis as the items of a feed</source>
        <translation>각 텐서의 첫 축을 피드의 샘플로 취급</translation>
    </message>
    <message>
        <source>In npz, write a feed as turn_N/NAME instead of one array</source>
        <translation>npz에서 피드를 배열 하나 대신 turn_N/NAME으로 저장</translation>
    </message>
    <message>
        <source>Take the tensors as a model&apos;s inputs, in order; HDF5 gets one of ONE&apos;s layouts</source>
        <translation>텐서를 순서대로 모델의 입력으로 취급. HDF5는 ONE 레이아웃으로 저장</translation>
    </message>
    <message>
        <source>Save the bytes of a blob or an attached file</source>
        <translation>블롭이나 첨부 파일의 바이트 저장</translation>
    </message>
    <message>
        <source>FILE:KEY; &quot;info&quot; lists the keys</source>
        <translation>FILE:KEY. 키는 &quot;info&quot;로 확인</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>저장할 파일</translation>
    </message>
    <message>
        <source>Inspect, convert and run neural networks and tensors.</source>
        <translation>신경망과 텐서를 살펴보고, 변환하고, 실행합니다.</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>버전 출력</translation>
    </message>
    <message>
        <source>Change a model, package or container, and save it</source>
        <translation>모델, 패키지, 컨테이너를 편집하고 저장</translation>
    </message>
    <message>
        <source>&quot;netloupe-cli SUBCOMMAND --help&quot; explains a command.
Exit status: 0 done, 1 a check failed, 2 bad usage or unusable input.</source>
        <translation>명령별 설명은 &quot;netloupe-cli SUBCOMMAND --help&quot;로 볼 수 있습니다.
종료 코드: 0 완료, 1 검사 실패, 2 잘못된 사용법 또는 쓸 수 없는 입력.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;netloupe-cli --help&quot; lists them.</source>
        <translation>&quot;%1&quot; 명령이 없습니다. &quot;netloupe-cli --help&quot;로 목록을 확인하세요.</translation>
    </message>
    <message>
        <source>This file holds no graph to draw.</source>
        <translation>이 파일에는 그릴 그래프가 없습니다.</translation>
    </message>
    <message>
        <source>There is no graph &quot;%1&quot;. Give a name that &quot;info&quot; lists, or a number from 0 to %2.</source>
        <translation>&quot;%1&quot; 그래프가 없습니다. &quot;info&quot;에 나오는 이름이나 0부터 %2까지의 번호를 지정하세요.</translation>
    </message>
    <message>
        <source>%1: A package&apos;s wiring has no costs. Choose one of its graphs with --graph.</source>
        <translation>%1: 패키지의 연결에는 비용이 없습니다. --graph로 그래프를 선택하세요.</translation>
    </message>
    <message>
        <source>Draw a model&apos;s graph as SVG, PNG or PDF</source>
        <translation>모델의 그래프를 SVG, PNG, PDF로 그리기</translation>
    </message>
    <message>
        <source>A model or a package, or FILE:KEY for one stored in a blob</source>
        <translation>모델이나 패키지, 또는 블롭에 저장된 것이면 FILE:KEY</translation>
    </message>
    <message>
        <source>Its extension names the format: .svg .png .pdf</source>
        <translation>확장자로 형식 결정: .svg .png .pdf</translation>
    </message>
    <message>
        <source>Another graph than the first, by its name or number</source>
        <translation>첫 그래프 대신 그릴 그래프의 이름이나 번호</translation>
    </message>
    <message>
        <source>Colour the nodes by a cost, with a legend</source>
        <translation>비용에 따라 노드를 색칠하고 범례 표시</translation>
    </message>
    <message>
        <source>From left to right</source>
        <translation>왼쪽에서 오른쪽으로</translation>
    </message>
    <message>
        <source>Show the names of nodes</source>
        <translation>노드 이름 표시</translation>
    </message>
    <message>
        <source>Show the options of nodes</source>
        <translation>노드 옵션 표시</translation>
    </message>
    <message>
        <source>Do not list weights in nodes</source>
        <translation>노드에 가중치를 표시하지 않음</translation>
    </message>
    <message>
        <source>Also draw the nodes that only compute weights</source>
        <translation>가중치만 계산하는 노드도 그리기</translation>
    </message>
    <message>
        <source>Draw quantising and dequantising again as one edge</source>
        <translation>양자화 후 역양자화를 엣지 하나로 그리기</translation>
    </message>
    <message>
        <source>Draw each outermost name scope as one box</source>
        <translation>최상위 이름 스코프를 각각 상자 하나로 그리기</translation>
    </message>
    <message>
        <source>In dark colours</source>
        <translation>어두운 색상 사용</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>실행 중</translation>
    </message>
    <message>
        <source>Run only this item of the feeds, or the items N to M</source>
        <translation>피드의 이 샘플만, 또는 N부터 M까지의 샘플만 실행</translation>
    </message>
    <message>
        <source>Keep every operator&apos;s outputs</source>
        <translation>모든 연산자의 출력 보관</translation>
    </message>
    <message>
        <source>Keep the intermediates whose keys match; * and ? are wildcards</source>
        <translation>키가 일치하는 중간 텐서 보관. *와 ?는 와일드카드</translation>
    </message>
    <message>
        <source>Stop after this node, named by its index or by a tensor that it computes, and keep its outputs</source>
        <translation>이 노드(인덱스 또는 노드가 계산하는 텐서로 지정) 뒤에서 멈추고 그 출력을 보관</translation>
    </message>
    <message>
        <source>Use these values for an intermediate or a constant: KEY:@FILE or KEY:2,f32=1,2</source>
        <translation>중간 텐서나 상수에 이 값을 사용: KEY:@FILE 또는 KEY:2,f32=1,2</translation>
    </message>
    <message>
        <source>Stop at the first node that gives a NaN or an infinity; exit 2</source>
        <translation>NaN이나 무한대를 내는 첫 노드에서 중지. 종료 코드 2</translation>
    </message>
    <message>
        <source>Refuse a run that needs more. Default: three quarters of the memory</source>
        <translation>이보다 많이 필요한 실행은 거부. 기본값: 메모리의 4분의 3</translation>
    </message>
    <message>
        <source>Save the outputs and what is kept, in the format of OUT&apos;s extension</source>
        <translation>출력과 보관한 값을 OUT의 확장자 형식으로 저장</translation>
    </message>
    <message>
        <source>Save real values instead of stored ones</source>
        <translation>저장값 대신 실수값 저장</translation>
    </message>
    <message>
        <source>Print the K best classes of each output</source>
        <translation>각 출력의 상위 K개 클래스 표시</translation>
    </message>
    <message>
        <source>Check the outputs against a bundle; exit 1 if they differ</source>
        <translation>출력을 번들과 대조. 다르면 종료 코드 1</translation>
    </message>
    <message>
        <source>Run a package&apos;s own test case, or the one beside an ONNX model; exit 1 if it fails</source>
        <translation>패키지의 테스트 케이스나 ONNX 모델 옆의 테스트 케이스를 실행. 실패하면 종료 코드 1</translation>
    </message>
    <message>
        <source>Relative tolerance. Default: 1e-4, and 0 for a test case or with --atol</source>
        <translation>상대 허용 오차. 기본값: 1e-4, 테스트 케이스이거나 --atol을 쓰면 0</translation>
    </message>
    <message>
        <source>Print the time of each operator</source>
        <translation>연산자별 시간 출력</translation>
    </message>
    <message>
        <source>Print the median time of N more runs</source>
        <translation>N번 더 실행한 시간의 중앙값 출력</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>[NAME:]@FILE[:KEY] for a tensor, image, sound or folder of images, or [NAME:]2,2,f32=1,2,3,4. Repeat it for each input.</source>
        <translation>텐서, 이미지, 오디오, 이미지 폴더는 [NAME:]@FILE[:KEY], 또는 [NAME:]2,2,f32=1,2,3,4. 입력마다 반복합니다.</translation>
    </message>
    <message>
        <source>A bundle (npz, HDF5, PopEF, an ONNX test_data_set folder) whose tensors bind by name or position</source>
        <translation>텐서가 이름이나 위치로 바인딩되는 번들(npz, HDF5, PopEF, ONNX test_data_set 폴더)</translation>
    </message>
    <message>
        <source>Random values for the inputs that are not given</source>
        <translation>지정하지 않은 입력에 난수 사용</translation>
    </message>
    <message>
        <source>Another shape for an input: [NAME:]1,128,128,3</source>
        <translation>입력에 쓸 다른 형상: [NAME:]1,128,128,3</translation>
    </message>
    <message>
        <source>The size of a symbolic dimension</source>
        <translation>심볼릭 차원의 크기</translation>
    </message>
    <message>
        <source>Accept data of another type: its real values are quantised as the input needs</source>
        <translation>다른 타입의 데이터 허용. 실수값을 입력에 맞게 양자화</translation>
    </message>
    <message>
        <source>Take the first axis of each tensor from a file as the items of a feed</source>
        <translation>파일에서 읽은 각 텐서의 첫 축을 피드의 샘플로 취급</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Subtracted after the range is applied</source>
        <translation>범위를 적용한 뒤 빼는 값</translation>
    </message>
    <message>
        <source>Divided by after that</source>
        <translation>그다음에 나누는 값</translation>
    </message>
    <message>
        <source>Put blue first</source>
        <translation>파란색 채널을 맨 앞에</translation>
    </message>
    <message>
        <source>Default: stretch</source>
        <translation>기본값: stretch</translation>
    </message>
    <message>
        <source>Run a model or a package on inputs that you choose</source>
        <translation>선택한 입력으로 모델이나 패키지 실행</translation>
    </message>
    <message>
        <source>A model, a package, or FILE:KEY for a model in a blob</source>
        <translation>모델, 패키지, 또는 블롭 안의 모델이면 FILE:KEY</translation>
    </message>
    <message>
        <source>Examples:
  netloupe-cli run model.tflite -i @photo.jpg --top 5
  netloupe-cli run model.tflite --inputs in.npz --all -o every_tensor.npz
  netloupe-cli run model.tflite --random 0 --profile</source>
        <translation>예:
  netloupe-cli run model.tflite -i @photo.jpg --top 5
  netloupe-cli run model.tflite --inputs in.npz --all -o every_tensor.npz
  netloupe-cli run model.tflite --random 0 --profile</translation>
    </message>
    <message>
        <source>%1: The extension names no format that can be written. Use one of .%2.</source>
        <translation>%1: 저장할 수 있는 형식의 확장자가 아닙니다. .%2 중 하나를 사용하세요.</translation>
    </message>
    <message>
        <source>%1: There is no such folder.</source>
        <translation>%1: 폴더가 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no test case: metadata/tc/input.h5 and expected.h5 in a package, or test_data_set_0 or io.npz beside an ONNX model.</source>
        <translation>%1에 테스트 케이스가 없습니다. 패키지에는 metadata/tc/input.h5와 expected.h5가, ONNX 모델 옆에는 test_data_set_0 또는 io.npz가 필요합니다.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; is given twice.</source>
        <translation>입력 &quot;%1&quot;이(가) 두 번 지정되었습니다.</translation>
    </message>
    <message>
        <source>%1: ignored, since no input has such a name: %2</source>
        <translation>%1: 해당 이름의 입력이 없어 무시합니다: %2</translation>
    </message>
    <message>
        <source>There is no tensor &quot;%1&quot;. Write KEY:@FILE or KEY:2,f32=1,2.</source>
        <translation>&quot;%1&quot; 텐서가 없습니다. KEY:@FILE 또는 KEY:2,f32=1,2 형식으로 적으세요.</translation>
    </message>
    <message>
        <source>No values are given. Write KEY:@FILE or KEY:2,f32=1,2.</source>
        <translation>값이 지정되지 않았습니다. KEY:@FILE 또는 KEY:2,f32=1,2 형식으로 적으세요.</translation>
    </message>
    <message>
        <source>--keep %1 matches no intermediate. It must match a whole key; try *%1*.</source>
        <translation>--keep %1에 일치하는 중간 텐서가 없습니다. 키 전체와 일치해야 하니 *%1* 형태로 해 보세요.</translation>
    </message>
    <message>
        <source>--until: There is no node &quot;%1&quot;. &quot;info --nodes&quot; lists them.</source>
        <translation>--until: &quot;%1&quot; 노드가 없습니다. &quot;info --nodes&quot;로 목록을 확인하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number above 0.</source>
        <translation>&quot;%1&quot;은(는) 0보다 큰 정수가 아닙니다.</translation>
    </message>
    <message>
        <source>A tolerance must not be negative.</source>
        <translation>허용 오차는 음수일 수 없습니다.</translation>
    </message>
    <message>
        <source>%1, for &quot;%2&quot;: %3</source>
        <translation>%1, &quot;%2&quot;에 대해: %3</translation>
    </message>
    <message>
        <source>min %1, mean %2, max %3</source>
        <translation>최소 %1, 평균 %2, 최대 %3</translation>
    </message>
    <message>
        <source>; %1 NaN, %2 infinite</source>
        <translation>; NaN %1개, 무한대 %2개</translation>
    </message>
    <message>
        <source>real: %1</source>
        <translation>실수값: %1</translation>
    </message>
    <message>
        <source>        ms   share  operator                  node</source>
        <translation>        ms    비율  연산자                    노드</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>%1 items of %2</source>
        <translation>%2 샘플 %1개</translation>
    </message>
    <message>
        <source>%1, item %2</source>
        <translation>%1, 샘플 %2</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>통과</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>실패</translation>
    </message>
    <message numerus="yes">
        <source>median of %n run(s): %1 ms</source>
        <translation>
            <numerusform>%n회 실행의 중앙값: %1 ms</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a blob, not a tensor. Give --spec to read it as one, or save it with &quot;extract&quot;.</source>
        <translation>텐서가 아니라 블롭입니다. --spec을 지정해 텐서로 읽거나 &quot;extract&quot;로 저장하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is skipped. %2</source>
        <translation>&quot;%1&quot;을(를) 건너뜁니다. %2</translation>
    </message>
    <message>
        <source>Its type is %1.</source>
        <translation>타입이 %1입니다.</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>텐서</translation>
    </message>
    <message>
        <source>min</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>max</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>std</source>
        <translation>표준편차</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>0의 개수</translation>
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
        <translation>이름</translation>
    </message>
    <message>
        <source>%1: There are no tensors.</source>
        <translation>%1: 텐서가 없습니다.</translation>
    </message>
    <message>
        <source>There were no tensors to write.</source>
        <translation>저장할 텐서가 없습니다.</translation>
    </message>
    <message>
        <source>%1: This is not a blob. Write FILE:KEY with a key that &quot;info&quot; lists under Blobs.</source>
        <translation>%1: 블롭이 아닙니다. &quot;info&quot;의 블롭 목록에 있는 키로 FILE:KEY를 적으세요.</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1: 문제 없음</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>%1을(를) 시작할 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>ONNX Runtime ended unexpectedly while it inferred the shapes.</source>
        <translation>형상을 추론하는 중에 ONNX Runtime이 예기치 않게 종료되었습니다.</translation>
    </message>
    <message>
        <source>The process that ran the model ended unexpectedly, perhaps for lack of memory.</source>
        <translation>모델을 실행하던 프로세스가 예기치 않게 종료되었습니다. 메모리가 부족했을 수 있습니다.</translation>
    </message>
    <message>
        <source>%1: The file has changed since it was opened. Reload it.</source>
        <translation>%1: 파일을 연 뒤에 내용이 바뀌었습니다. 다시 불러오세요.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>--size needs a width and a height, such as 1400x900.</source>
        <translation>--size에는 1400x900처럼 너비와 높이가 필요합니다.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Open a model, run it, and look inside.</source>
        <translation>모델을 열고, 실행하고, 내부를 살펴보세요.</translation>
    </message>
    <message>
        <source>Select a node or tensor, as a click would</source>
        <translation>클릭한 것처럼 노드나 텐서를 선택</translation>
    </message>
    <message>
        <source>Run the first model, as the Run button would</source>
        <translation>실행 버튼을 누른 것처럼 첫 모델을 실행</translation>
    </message>
    <message>
        <source>An input of that model, as for netloupe-cli run</source>
        <translation>그 모델의 입력(netloupe-cli run과 같은 형식)</translation>
    </message>
    <message>
        <source>The size of the window</source>
        <translation>창 크기</translation>
    </message>
    <message>
        <source>Save a picture of the window when all is drawn, and exit</source>
        <translation>모두 그려지면 창을 이미지로 저장하고 종료</translation>
    </message>
    <message>
        <source>Search by name, operator, type or shape (Ctrl+F)</source>
        <translation>이름, 연산자, 타입, 형상으로 검색 (Ctrl+F)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>열린 파일</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>정규식</translation>
    </message>
    <message>
        <source>Save values</source>
        <translation>값 저장</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 저장 중</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장됨</translation>
    </message>
    <message>
        <source>Export bytes</source>
        <translation>바이트 내보내기</translation>
    </message>
    <message>
        <source>Choose a tensor or feed</source>
        <translation>텐서 또는 피드 선택</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>%1, isolated</source>
        <translation>%1, 개별</translation>
    </message>
    <message>
        <source>mismatch</source>
        <translation>불일치</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>The signature to run</source>
        <translation>실행할 시그니처</translation>
    </message>
    <message>
        <source>The first and the last item</source>
        <translation>첫 샘플과 마지막 샘플</translation>
    </message>
    <message>
        <source>All, or a range such as 0..99</source>
        <translation>전체 또는 범위(예: 0..99)</translation>
    </message>
    <message>
        <source>Reset the state for each item</source>
        <translation>샘플마다 상태 초기화</translation>
    </message>
    <message>
        <source>A file with each item&apos;s true class</source>
        <translation>샘플별 정답 클래스가 담긴 파일</translation>
    </message>
    <message>
        <source>For accuracy; a folder for each class needs none</source>
        <translation>정확도 계산용. 클래스별 폴더가 있으면 불필요</translation>
    </message>
    <message>
        <source>A file with the names of the classes</source>
        <translation>클래스 이름이 담긴 파일</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>모델에 포함된 이름</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>파일 선택</translation>
    </message>
    <message>
        <source>The absolute tolerance</source>
        <translation>절대 허용 오차</translation>
    </message>
    <message>
        <source>The relative tolerance</source>
        <translation>상대 허용 오차</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>절대</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>A, the reference</source>
        <translation>A(기준)</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>시그니처</translation>
    </message>
    <message>
        <source>Inputs for both</source>
        <translation>공통 입력</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>True classes</source>
        <translation>정답 클래스</translation>
    </message>
    <message>
        <source>Choose the true classes</source>
        <translation>정답 클래스 선택</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>클래스 이름</translation>
    </message>
    <message>
        <source>Choose a label file</source>
        <translation>레이블 파일 선택</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>허용 오차</translation>
    </message>
    <message>
        <source>Swap A and B</source>
        <translation>A와 B 바꾸기</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>다른 파일…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Pair by hand</source>
        <translation>직접 짝짓기</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>짝짓기</translation>
    </message>
    <message>
        <source>There is no tensor &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 텐서가 없습니다.</translation>
    </message>
    <message>
        <source>Forget all pairs made by hand</source>
        <translation>직접 지은 짝 모두 지우기</translation>
    </message>
    <message>
        <source>Go to the &amp;first divergence</source>
        <translation>첫 불일치로 이동(&amp;F)</translation>
    </message>
    <message>
        <source>Go to the &amp;worst layer</source>
        <translation>최악의 레이어로 이동(&amp;W)</translation>
    </message>
    <message>
        <source>Pair by hand…</source>
        <translation>직접 짝짓기…</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>다시 비교</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>비교할 내용</translation>
    </message>
    <message>
        <source>Accumulated error</source>
        <translation>누적 오차</translation>
    </message>
    <message>
        <source>Isolated error</source>
        <translation>개별 오차</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Model changes</source>
        <translation>모델 변경 사항</translation>
    </message>
    <message>
        <source>The metric of the colours and the plot</source>
        <translation>색상과 플롯에 쓸 지표</translation>
    </message>
    <message>
        <source>Save the comparison as CSV</source>
        <translation>비교 결과를 CSV로 저장</translation>
    </message>
    <message>
        <source>Each model runs by itself, so errors add up</source>
        <translation>각 모델을 따로 실행하므로 오차가 누적됩니다</translation>
    </message>
    <message>
        <source>Each operator of B, a TFLite or circle model, is fed A&apos;s values</source>
        <translation>B(TFLite 또는 circle 모델)의 각 연산자에 A의 값을 넣습니다</translation>
    </message>
    <message>
        <source>Choose the files and inputs to compare</source>
        <translation>비교할 파일과 입력 선택</translation>
    </message>
    <message>
        <source>Choose what to compare…</source>
        <translation>비교 대상 선택…</translation>
    </message>
    <message>
        <source>First divergence</source>
        <translation>첫 불일치</translation>
    </message>
    <message>
        <source>Worst layer</source>
        <translation>최악의 레이어</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>비교(&amp;C)…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>비교 중…</translation>
    </message>
    <message>
        <source>Comparing %1 with %2…</source>
        <translation>%1, %2 비교 중…</translation>
    </message>
    <message>
        <source>A file has changed since it was compared.</source>
        <translation>비교한 뒤에 파일이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Find the layer where a quantised, converted or edited model departs from its original, or compare a run with a device&apos;s dump.</source>
        <translation>양자화, 변환, 편집한 모델이 원본과 달라지는 레이어를 찾거나 실행 결과를 디바이스 덤프와 비교합니다.</translation>
    </message>
    <message>
        <source>The first tensor that differs by more than the tolerance, or than rounding explains (F8)</source>
        <translation>허용 오차나 반올림 오차보다 크게 달라지는 첫 텐서 (F8)</translation>
    </message>
    <message>
        <source>No tensor differs by more than the tolerance, or than rounding explains</source>
        <translation>허용 오차나 반올림 오차보다 크게 달라지는 텐서가 없습니다</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 대 %2</translation>
    </message>
    <message>
        <source>changes: %1</source>
        <translation>변경: %1</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>샘플 %1개</translation>
    </message>
    <message>
        <source>accuracy %1 against %2</source>
        <translation>정확도 %1 대 %2</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>동일</translation>
    </message>
    <message>
        <source>Save the comparison</source>
        <translation>비교 결과 저장</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>저장 중</translation>
    </message>
    <message>
        <source>The inputs of %1 have changed. Choose them again.</source>
        <translation>%1의 입력이 바뀌었습니다. 다시 선택하세요.</translation>
    </message>
    <message>
        <source>%1 before the edits</source>
        <translation>편집 전의 %1</translation>
    </message>
    <message>
        <source>the last run of %1</source>
        <translation>%1의 마지막 실행</translation>
    </message>
    <message>
        <source>%1 has not been run since it changed.</source>
        <translation>%1이(가) 바뀐 뒤로 실행되지 않았습니다.</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>비교가 취소되었습니다.</translation>
    </message>
    <message>
        <source>Compared tensors</source>
        <translation>비교한 텐서</translation>
    </message>
    <message>
        <source>Worst items</source>
        <translation>최악의 샘플</translation>
    </message>
    <message>
        <source>Unpaired tensors</source>
        <translation>짝이 없는 텐서</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>플롯</translation>
    </message>
    <message>
        <source>The position in A&apos;s order, as in the plot</source>
        <translation>A의 순서에 따른 위치(플롯과 같음)</translation>
    </message>
    <message>
        <source>Its key in A</source>
        <translation>A에서의 키</translation>
    </message>
    <message>
        <source>Partner in B</source>
        <translation>B의 짝</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>직접 지정</translation>
    </message>
    <message>
        <source>by name</source>
        <translation>이름 기준</translation>
    </message>
    <message>
        <source>by structure</source>
        <translation>구조 기준</translation>
    </message>
    <message>
        <source>by position</source>
        <translation>위치 기준</translation>
    </message>
    <message>
        <source>The lowest of the item&apos;s outputs</source>
        <translation>샘플의 출력 중 가장 낮은 값</translation>
    </message>
    <message>
        <source>Unpaired (%1)</source>
        <translation>짝 없음(%1)</translation>
    </message>
    <message>
        <source>In</source>
        <translation>소속</translation>
    </message>
    <message>
        <source>Type and shape</source>
        <translation>타입과 형상</translation>
    </message>
    <message>
        <source>B − A</source>
        <translation>B − A</translation>
    </message>
    <message>
        <source>How many elements have each value</source>
        <translation>값별 원소 개수</translation>
    </message>
    <message>
        <source>B over A, element by element</source>
        <translation>원소별 A 대비 B</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Histograms and scatter</source>
        <translation>히스토그램과 산점도</translation>
    </message>
    <message>
        <source>%1  A %2  B %3  B − A %4</source>
        <translation>%1  A %2  B %3  B − A %4</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 이미지 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 그림 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 문서 (*.pdf)</translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>%1: 그림 파일 이름은 .png, .svg, .pdf로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>%1: the graph is too large for a PNG whose text can be read. Save it as SVG or PDF, or fold its scopes.</source>
        <translation>%1: 그래프가 너무 커서 글자를 읽을 수 있는 PNG로 만들 수 없습니다. SVG나 PDF로 저장하거나 스코프를 접으세요.</translation>
    </message>
    <message>
        <source>  (one of %1 alike)</source>
        <translation>  (같은 블록 %1개 중 하나)</translation>
    </message>
    <message>
        <source>Append items</source>
        <translation>샘플 추가</translation>
    </message>
    <message>
        <source>Remove items</source>
        <translation>샘플 제거</translation>
    </message>
    <message>
        <source>First item</source>
        <translation>첫 샘플</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>Move an item</source>
        <translation>샘플 이동</translation>
    </message>
    <message>
        <source>New position</source>
        <translation>새 위치</translation>
    </message>
    <message>
        <source>Add a tensor</source>
        <translation>텐서 추가</translation>
    </message>
    <message>
        <source>2,3,f32 for zeros, or 3,i32=1,2,3</source>
        <translation>0으로 채우려면 2,3,f32, 또는 3,i32=1,2,3</translation>
    </message>
    <message>
        <source>Merge a file into this</source>
        <translation>파일을 여기에 병합</translation>
    </message>
    <message>
        <source>Import a file as a blob</source>
        <translation>파일을 블롭으로 가져오기</translation>
    </message>
    <message>
        <source>Add or change an anchor</source>
        <translation>앵커 추가 또는 변경</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>Shape and type</source>
        <translation>형상과 타입</translation>
    </message>
    <message>
        <source>Set an attribute</source>
        <translation>속성 설정</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Store compressed</source>
        <translation>압축하여 저장</translation>
    </message>
    <message>
        <source>Store uncompressed</source>
        <translation>압축하지 않고 저장</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>제목없음</translation>
    </message>
    <message>
        <source>NumPy archive</source>
        <translation>NumPy 아카이브</translation>
    </message>
    <message>
        <source>HDF5 file</source>
        <translation>HDF5 파일</translation>
    </message>
    <message>
        <source>Package of models</source>
        <translation>모델 패키지</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>편집 기록(&amp;H)</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>처음 열었을 때</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>실행 취소(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>다시 실행(&amp;R): %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Replace from another tensor</source>
        <translation>다른 텐서로 교체</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>형상 변경</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>형상</translation>
    </message>
    <message>
        <source>Convert the type</source>
        <translation>타입 변환</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>타입</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Copy, to paste into another file</source>
        <translation>다른 파일에 붙여넣도록 복사</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Set the quantisation</source>
        <translation>양자화 설정</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>One, or one for each channel</source>
        <translation>하나, 또는 채널마다 하나</translation>
    </message>
    <message>
        <source>Zero points</source>
        <translation>제로 포인트</translation>
    </message>
    <message>
        <source>Change the input&apos;s shape</source>
        <translation>입력 형상 변경</translation>
    </message>
    <message>
        <source>Remove from the outputs</source>
        <translation>출력에서 제거</translation>
    </message>
    <message>
        <source>Make it an output</source>
        <translation>출력으로 지정</translation>
    </message>
    <message>
        <source>Insert a node here</source>
        <translation>여기에 노드 삽입</translation>
    </message>
    <message>
        <source>Further inputs</source>
        <translation>추가 입력</translation>
    </message>
    <message>
        <source>One on each line: a tensor&apos;s name, or a constant such as f32=0.5</source>
        <translation>한 줄에 하나씩: 텐서 이름 또는 f32=0.5 같은 상수</translation>
    </message>
    <message>
        <source>Cut away all before this</source>
        <translation>이 앞을 모두 잘라내기</translation>
    </message>
    <message>
        <source>Cut away all after this</source>
        <translation>이 뒤를 모두 잘라내기</translation>
    </message>
    <message>
        <source>Extract a part</source>
        <translation>일부 추출</translation>
    </message>
    <message>
        <source>From</source>
        <translation>출발</translation>
    </message>
    <message>
        <source>To</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>Split into a package</source>
        <translation>패키지로 분할</translation>
    </message>
    <message>
        <source>Cut at</source>
        <translation>자를 위치</translation>
    </message>
    <message>
        <source>One tensor on each line</source>
        <translation>한 줄에 텐서 하나</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>우회</translation>
    </message>
    <message>
        <source>Rewire an input</source>
        <translation>입력 다시 연결</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>연결할 텐서</translation>
    </message>
    <message>
        <source>A tensor&apos;s name</source>
        <translation>텐서 이름</translation>
    </message>
    <message>
        <source>Set an option</source>
        <translation>옵션 설정</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Remove from the package&apos;s inputs</source>
        <translation>패키지 입력에서 제거</translation>
    </message>
    <message>
        <source>Make it a package input</source>
        <translation>패키지 입력으로 지정</translation>
    </message>
    <message>
        <source>Remove from the package&apos;s outputs</source>
        <translation>패키지 출력에서 제거</translation>
    </message>
    <message>
        <source>Make it a package output</source>
        <translation>패키지 출력으로 지정</translation>
    </message>
    <message>
        <source>Disconnect from model %1, port %2</source>
        <translation>모델 %1, 포트 %2에서 연결 해제</translation>
    </message>
    <message>
        <source>Prune what is unused</source>
        <translation>쓰이지 않는 부분 정리</translation>
    </message>
    <message>
        <source>Move the weights to external data</source>
        <translation>가중치를 외부 데이터로 이동</translation>
    </message>
    <message>
        <source>Move the weights into the model</source>
        <translation>가중치를 모델 안으로 이동</translation>
    </message>
    <message>
        <source>Set the description</source>
        <translation>설명 설정</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>Set metadata to a text</source>
        <translation>메타데이터를 텍스트로 설정</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>모델 추가</translation>
    </message>
    <message>
        <source>Replace by another model</source>
        <translation>다른 모델로 교체</translation>
    </message>
    <message>
        <source>Store the last run as the test case</source>
        <translation>마지막 실행을 테스트 케이스로 저장</translation>
    </message>
    <message>
        <source>TFLite model (*.tflite)</source>
        <translation>TFLite 모델 (*.tflite)</translation>
    </message>
    <message>
        <source>circle model (*.circle)</source>
        <translation>circle 모델 (*.circle)</translation>
    </message>
    <message>
        <source>Package as a folder (*)</source>
        <translation>폴더 형태의 패키지 (*)</translation>
    </message>
    <message>
        <source>Package as a zip (*.zip)</source>
        <translation>zip 형태의 패키지 (*.zip)</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>외 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Your edits are still here.</source>
        <translation>%1 편집 내용은 그대로 남아 있습니다.</translation>
    </message>
    <message>
        <source>Saving would lose:</source>
        <translation>저장하면 다음이 손실됩니다:</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>그래도 저장</translation>
    </message>
    <message>
        <source>%1 has edits that are not saved.</source>
        <translation>%1에 저장하지 않은 편집 내용이 있습니다.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>편집 내용 버리기</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>경로 복사</translation>
    </message>
    <message>
        <source>Copy name</source>
        <translation>이름 복사</translation>
    </message>
    <message>
        <source>Open as a file</source>
        <translation>파일로 열기</translation>
    </message>
    <message>
        <source>Export bytes…</source>
        <translation>바이트 내보내기…</translation>
    </message>
    <message>
        <source>Save values…</source>
        <translation>값 저장…</translation>
    </message>
    <message>
        <source>Keep when running many items</source>
        <translation>여러 샘플을 실행할 때 보관</translation>
    </message>
    <message>
        <source>Run up to here</source>
        <translation>여기까지 실행</translation>
    </message>
    <message>
        <source>Override in runs…</source>
        <translation>실행 시 값 재정의…</translation>
    </message>
    <message>
        <source>Save all tensors…</source>
        <translation>모든 텐서 저장…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>From an outer graph. Double-click to go there.</source>
        <translation>바깥 그래프의 값입니다. 더블 클릭하면 그곳으로 이동합니다.</translation>
    </message>
    <message>
        <source>Click to step inside</source>
        <translation>클릭하여 들어가기</translation>
    </message>
    <message>
        <source>&amp;Export the graph…</source>
        <translation>그래프 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Open models</source>
        <translation>열린 모델</translation>
    </message>
    <message>
        <source>Close (Ctrl+W)</source>
        <translation>닫기 (Ctrl+W)</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>그래프 배치 중…</translation>
    </message>
    <message>
        <source>Step out (Backspace)</source>
        <translation>밖으로 나가기 (Backspace)</translation>
    </message>
    <message>
        <source>package</source>
        <translation>패키지</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>뒤로 (Alt+왼쪽)</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>앞으로 (Alt+오른쪽)</translation>
    </message>
    <message>
        <source>What the graph shows</source>
        <translation>그래프에 표시할 내용</translation>
    </message>
    <message>
        <source>Zoom out (Ctrl+-)</source>
        <translation>축소 (Ctrl+-)</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl++)</source>
        <translation>확대 (Ctrl++)</translation>
    </message>
    <message>
        <source>Fit the whole graph (Space)</source>
        <translation>그래프 전체 보기 (Space)</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>%1 접기</translation>
    </message>
    <message>
        <source>Unfold %1</source>
        <translation>%1 펼치기</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>그래프 내보내기</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>앞으로</translation>
    </message>
    <message>
        <source>Step out of subgraph</source>
        <translation>서브그래프에서 나가기</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>실제 크기</translation>
    </message>
    <message>
        <source>Fit the whole graph</source>
        <translation>그래프 전체 보기</translation>
    </message>
    <message>
        <source>Fold all scopes</source>
        <translation>모든 스코프 접기</translation>
    </message>
    <message>
        <source>Unfold all scopes</source>
        <translation>모든 스코프 펼치기</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>그래프(&amp;G)</translation>
    </message>
    <message>
        <source>Show weights</source>
        <translation>가중치 표시</translation>
    </message>
    <message>
        <source>Show attributes</source>
        <translation>속성 표시</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>이름 표시</translation>
    </message>
    <message>
        <source>Hide nodes that only compute weights</source>
        <translation>가중치만 계산하는 노드 숨기기</translation>
    </message>
    <message>
        <source>Fold quantisation</source>
        <translation>양자화 접기</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>왼쪽에서 오른쪽으로</translation>
    </message>
    <message>
        <source>Highlight ancestors and descendants</source>
        <translation>선행 및 후속 노드 강조</translation>
    </message>
    <message>
        <source>Show the minimap</source>
        <translation>미니맵 표시</translation>
    </message>
    <message>
        <source>Mouse wheel zooms</source>
        <translation>마우스 휠로 확대/축소</translation>
    </message>
    <message>
        <source>Colour by operator family again</source>
        <translation>다시 연산자 종류별로 색칠</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>This graph is empty.</source>
        <translation>이 그래프는 비어 있습니다.</translation>
    </message>
    <message>
        <source>%1 nodes in %2</source>
        <translation>%2의 노드 %1개</translation>
    </message>
    <message>
        <source>One of %1 blocks with the same operators</source>
        <translation>연산자 구성이 같은 블록 %1개 중 하나</translation>
    </message>
    <message>
        <source>Click to fold</source>
        <translation>클릭하여 접기</translation>
    </message>
    <message>
        <source>Double-click to unfold</source>
        <translation>더블 클릭하여 펼치기</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>미니맵</translation>
    </message>
    <message>
        <source>What a row stands for</source>
        <translation>행의 단위</translation>
    </message>
    <message>
        <source>Each node</source>
        <translation>노드별</translation>
    </message>
    <message>
        <source>Each operator</source>
        <translation>연산자별</translation>
    </message>
    <message>
        <source>Colour the graph by a column</source>
        <translation>열을 기준으로 그래프 색칠</translation>
    </message>
    <message>
        <source>Colour the graph by…</source>
        <translation>그래프 색칠 기준…</translation>
    </message>
    <message>
        <source>Colour by %1</source>
        <translation>%1 기준 색칠</translation>
    </message>
    <message>
        <source>Save the table as CSV</source>
        <translation>표를 CSV로 저장</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>연산자</translation>
    </message>
    <message>
        <source>Colour the graph by this column</source>
        <translation>이 열을 기준으로 그래프 색칠</translation>
    </message>
    <message>
        <source>Activation memory</source>
        <translation>활성값 메모리</translation>
    </message>
    <message>
        <source>%1 at %2 #%3</source>
        <translation>%2 #%3에서 %1</translation>
    </message>
    <message>
        <source>Peak memory %1 at %2 #%3</source>
        <translation>%2 #%3에서 최대 메모리 %1</translation>
    </message>
    <message>
        <source>Select a model to see what its operators cost.</source>
        <translation>연산자별 비용을 보려면 모델을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 parameters in %2</source>
        <translation>파라미터 %1개(%2)</translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 MAC</translation>
    </message>
    <message>
        <source>run it for times</source>
        <translation>실행하면 시간 표시</translation>
    </message>
    <message>
        <source>sizes unknown: %1</source>
        <translation>크기를 모르는 텐서: %1</translation>
    </message>
    <message>
        <source>order of execution</source>
        <translation>실행 순서</translation>
    </message>
    <message>
        <source>activations, MiB</source>
        <translation>활성값, MiB</translation>
    </message>
    <message>
        <source>activations, KiB</source>
        <translation>활성값, KiB</translation>
    </message>
    <message>
        <source>Run the model to see the times.</source>
        <translation>시간을 보려면 모델을 실행하세요.</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>표 저장</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 표 (*.csv)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Copy the problems</source>
        <translation>문제 복사</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Copy the value</source>
        <translation>값 복사</translation>
    </message>
    <message>
        <source>Double-click to change it</source>
        <translation>더블 클릭하여 변경</translation>
    </message>
    <message>
        <source>BGR</source>
        <translation>BGR</translation>
    </message>
    <message>
        <source>How the image is brought to the input&apos;s size</source>
        <translation>이미지를 입력 크기에 맞추는 방법</translation>
    </message>
    <message>
        <source>Stretch to fit</source>
        <translation>늘려서 맞춤</translation>
    </message>
    <message>
        <source>Crop the centre</source>
        <translation>가운데 자르기</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>레터박스</translation>
    </message>
    <message>
        <source>The range that pixel values are brought to</source>
        <translation>픽셀값을 맞출 범위</translation>
    </message>
    <message>
        <source>Automatic range</source>
        <translation>자동 범위</translation>
    </message>
    <message>
        <source>Range 0 to 1</source>
        <translation>범위 0~1</translation>
    </message>
    <message>
        <source>Range -1 to 1</source>
        <translation>범위 -1~1</translation>
    </message>
    <message>
        <source>Range 0 to 255</source>
        <translation>범위 0~255</translation>
    </message>
    <message>
        <source>Raw bytes</source>
        <translation>원시 바이트</translation>
    </message>
    <message>
        <source>The mean to subtract: one number, or R,G,B</source>
        <translation>뺄 평균: 숫자 하나 또는 R,G,B</translation>
    </message>
    <message>
        <source>Mean R,G,B</source>
        <translation>평균 R,G,B</translation>
    </message>
    <message>
        <source>The standard deviation to divide by: one number, or R,G,B</source>
        <translation>나눌 표준편차: 숫자 하나 또는 R,G,B</translation>
    </message>
    <message>
        <source>Std R,G,B</source>
        <translation>표준편차 R,G,B</translation>
    </message>
    <message>
        <source>What the model will get</source>
        <translation>모델에 들어갈 내용</translation>
    </message>
    <message>
        <source>Choose an image…</source>
        <translation>이미지 선택…</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>변환</translation>
    </message>
    <message>
        <source>First axis is a feed</source>
        <translation>첫 축을 피드로</translation>
    </message>
    <message>
        <source>The seed of the random values</source>
        <translation>난수의 시드</translation>
    </message>
    <message>
        <source>seed 0</source>
        <translation>시드 0</translation>
    </message>
    <message>
        <source>One value for all, a list of values, a spec such as 2,f32=1,2, or @file:key and Enter</source>
        <translation>전체에 쓸 값 하나, 값 목록, 2,f32=1,2 같은 명세, 또는 @파일:키 입력 후 Enter</translation>
    </message>
    <message>
        <source>0.5, or 1, 2, 3, …</source>
        <translation>0.5 또는 1, 2, 3, …</translation>
    </message>
    <message>
        <source>Another shape for this input, such as 1,128,128,3 or 1,S</source>
        <translation>이 입력에 쓸 다른 형상. 예: 1,128,128,3 또는 1,S</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <translation>형상: %1</translation>
    </message>
    <message>
        <source>Take these as real values, and convert or quantise them as the input needs</source>
        <translation>실수값으로 보고 입력에 맞게 변환하거나 양자화</translation>
    </message>
    <message>
        <source>Source of %1</source>
        <translation>%1의 소스</translation>
    </message>
    <message>
        <source>Binding inputs</source>
        <translation>입력 바인딩 중</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>이미지…</translation>
    </message>
    <message>
        <source>Folder of images…</source>
        <translation>이미지 폴더…</translation>
    </message>
    <message>
        <source>Choose a folder of images</source>
        <translation>이미지 폴더 선택</translation>
    </message>
    <message>
        <source>Tensor or feed from an open file…</source>
        <translation>열린 파일의 텐서 또는 피드…</translation>
    </message>
    <message>
        <source>Choose the input&apos;s data</source>
        <translation>입력 데이터 선택</translation>
    </message>
    <message>
        <source>Typed values</source>
        <translation>직접 입력</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>모두 0</translation>
    </message>
    <message>
        <source>Random values</source>
        <translation>난수</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>이미지 선택</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2.</source>
        <translation>&quot;%1&quot;에는 %2이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>재정의</translation>
    </message>
    <message>
        <source>Remove this override</source>
        <translation>이 재정의 제거</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>Choose where this input&apos;s values come from, or drop a file here</source>
        <translation>이 입력의 값을 가져올 곳을 선택하거나 파일을 여기에 놓으세요</translation>
    </message>
    <message>
        <source>Real values</source>
        <translation>실수값</translation>
    </message>
    <message>
        <source>Type %1 values, or one for all.</source>
        <translation>값 %1개, 또는 전체에 쓸 값 하나를 입력하세요.</translation>
    </message>
    <message>
        <source>Press Enter to open the file.</source>
        <translation>Enter를 누르면 파일을 엽니다.</translation>
    </message>
    <message>
        <source>index %1</source>
        <translation>인덱스 %1</translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation>%1 ~ %2, 평균 %3</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>샘플 %1</translation>
    </message>
    <message>
        <source>The other outputs are in the explorer.</source>
        <translation>나머지 출력은 탐색기에 있습니다.</translation>
    </message>
    <message>
        <source>As expected: %1</source>
        <translation>기댓값과 일치: %1</translation>
    </message>
    <message>
        <source>Not as expected: %1</source>
        <translation>기댓값과 불일치: %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>The sizes of symbolic dimensions</source>
        <translation>심볼릭 차원의 크기</translation>
    </message>
    <message>
        <source>Symbols: S=8, N=1</source>
        <translation>심볼: S=8, N=1</translation>
    </message>
    <message>
        <source>Which items to run</source>
        <translation>실행할 샘플</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>모든 샘플</translation>
    </message>
    <message>
        <source>The current item</source>
        <translation>현재 샘플</translation>
    </message>
    <message>
        <source>A range of items</source>
        <translation>샘플 범위</translation>
    </message>
    <message>
        <source>Run the model (Ctrl+R)</source>
        <translation>모델 실행 (Ctrl+R)</translation>
    </message>
    <message>
        <source>Bundles, checks, limits and saving</source>
        <translation>번들, 검사, 제한, 저장</translation>
    </message>
    <message>
        <source>Signature %1</source>
        <translation>시그니처 %1</translation>
    </message>
    <message>
        <source>Netloupe cannot run %1. A run computes all that does not depend on that.</source>
        <translation>Netloupe는 %1을(를) 실행할 수 없습니다. 실행하면 여기에 의존하지 않는 부분만 계산합니다.</translation>
    </message>
    <message>
        <source>Run the package&apos;s test case</source>
        <translation>패키지의 테스트 케이스 실행</translation>
    </message>
    <message>
        <source>Run the test case in %1</source>
        <translation>%1의 테스트 케이스 실행</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Labels…</source>
        <translation>레이블…</translation>
    </message>
    <message>
        <source>Only the outputs are kept. Right-click an edge to keep it too.</source>
        <translation>출력만 보관됩니다. 엣지도 보관하려면 마우스 오른쪽 버튼으로 클릭하세요.</translation>
    </message>
    <message numerus="yes">
        <source>The outputs and %n marked value(s) are kept.</source>
        <translation>
            <numerusform>출력과 표시한 값 %n개가 보관됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Symbols: %1=1</source>
        <translation>심볼: %1=1</translation>
    </message>
    <message>
        <source>Take all inputs from a file…</source>
        <translation>모든 입력을 파일에서 가져오기…</translation>
    </message>
    <message>
        <source>Take all inputs from %1</source>
        <translation>모든 입력을 %1에서 가져오기</translation>
    </message>
    <message>
        <source>Check the outputs against a file…</source>
        <translation>출력을 파일과 대조…</translation>
    </message>
    <message>
        <source>Check the outputs against %1</source>
        <translation>출력 대조: %1</translation>
    </message>
    <message>
        <source>Stop checking against %1</source>
        <translation>대조 중지: %1</translation>
    </message>
    <message>
        <source>Save the whole run…</source>
        <translation>실행 결과 전체 저장…</translation>
    </message>
    <message>
        <source>Save the outputs…</source>
        <translation>출력 저장…</translation>
    </message>
    <message>
        <source>%1 has no tensor named like an input, such as &quot;%2&quot;.</source>
        <translation>%1에는 &quot;%2&quot;처럼 입력과 이름이 같은 텐서가 없습니다.</translation>
    </message>
    <message>
        <source>Opening the test case</source>
        <translation>테스트 케이스 여는 중</translation>
    </message>
    <message>
        <source>%1 has nothing for input %2.</source>
        <translation>%1에는 입력 %2에 쓸 값이 없습니다.</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>실행되지 않음</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>취소됨</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>중간에 멈춤</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>통과</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>%1 items in %2</source>
        <translation>샘플 %1개, %2</translation>
    </message>
    <message>
        <source>Done in %1</source>
        <translation>%1 만에 완료</translation>
    </message>
    <message>
        <source>Open a model or a package to run it.</source>
        <translation>실행할 모델이나 패키지를 여세요.</translation>
    </message>
    <message>
        <source>Stop at the first NaN or infinity</source>
        <translation>첫 NaN이나 무한대에서 중지</translation>
    </message>
    <message>
        <source>Threads…</source>
        <translation>스레드…</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>스레드</translation>
    </message>
    <message>
        <source>Threads to run on, or 0 for one on each core:</source>
        <translation>사용할 스레드 수(0이면 코어당 하나):</translation>
    </message>
    <message>
        <source>Memory limit…</source>
        <translation>메모리 제한…</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>메모리 제한</translation>
    </message>
    <message>
        <source>MiB that a run may take, or 0 for three quarters of the memory:</source>
        <translation>실행에 쓸 수 있는 MiB(0이면 메모리의 4분의 3):</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>0~%1</translation>
    </message>
    <message>
        <source>The axis that runs down</source>
        <translation>세로 방향 축</translation>
    </message>
    <message>
        <source>The axis that runs across</source>
        <translation>가로 방향 축</translation>
    </message>
    <message>
        <source>↓ axis %1</source>
        <translation>↓ 축 %1</translation>
    </message>
    <message>
        <source>→ axis %1</source>
        <translation>→ 축 %1</translation>
    </message>
    <message>
        <source>axis %1</source>
        <translation>축 %1</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>바이트</translation>
    </message>
    <message>
        <source>Copy the lines in view</source>
        <translation>보이는 줄 복사</translation>
    </message>
    <message>
        <source>Logarithmic colours</source>
        <translation>로그 색상</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>컬러맵</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>순차형</translation>
    </message>
    <message>
        <source>Diverging</source>
        <translation>발산형</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>회색조</translation>
    </message>
    <message>
        <source>The value of the lowest colour; leave it empty to follow the data</source>
        <translation>가장 낮은 색의 값. 비워 두면 데이터에 맞춥니다</translation>
    </message>
    <message>
        <source>The value of the highest colour; leave it empty to follow the data</source>
        <translation>가장 높은 색의 값. 비워 두면 데이터에 맞춥니다</translation>
    </message>
    <message>
        <source>near %1: up to %2</source>
        <translation>%1 부근: 최대 %2</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>히트맵</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>모든 채널</translation>
    </message>
    <message>
        <source>A logarithmic scale, which leaves out what is not above zero</source>
        <translation>로그 눈금(0 이하의 값은 제외)</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>선</translation>
    </message>
    <message>
        <source>index</source>
        <translation>인덱스</translation>
    </message>
    <message>
        <source>axis %1 (the first %2 of %3 rows)</source>
        <translation>축 %1(%3행 중 처음 %2행)</translation>
    </message>
    <message>
        <source>real</source>
        <translation>실수부</translation>
    </message>
    <message>
        <source>imaginary</source>
        <translation>허수부</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>행 %1</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>그릴 내용</translation>
    </message>
    <message>
        <source>All values</source>
        <translation>모든 값</translation>
    </message>
    <message>
        <source>A line for each row</source>
        <translation>행마다 선 하나</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%2 ~ %3 구간에 %1개</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>히스토그램</translation>
    </message>
    <message>
        <source>value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>value (dashed: the quantisation range of the widest channel)</source>
        <translation>값(점선: 가장 넓은 채널의 양자화 범위)</translation>
    </message>
    <message>
        <source>value (dashed: the quantisation range)</source>
        <translation>값(점선: 양자화 범위)</translation>
    </message>
    <message>
        <source>Logarithmic counts</source>
        <translation>개수를 로그 눈금으로</translation>
    </message>
    <message>
        <source>Per channel</source>
        <translation>채널별</translation>
    </message>
    <message>
        <source>along axis %1</source>
        <translation>축 %1 방향</translation>
    </message>
    <message>
        <source>block</source>
        <translation>블록</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>axis %1 (min, mean and max)</source>
        <translation>축 %1(최소, 평균, 최대)</translation>
    </message>
    <message>
        <source>axis %1 (min, mean and max; dashed: the quantisation range)</source>
        <translation>축 %1(최소, 평균, 최대. 점선: 양자화 범위)</translation>
    </message>
    <message>
        <source>%1: scale %2</source>
        <translation>%1: 스케일 %2</translation>
    </message>
    <message>
        <source>%1: min %2, mean %3, max %4</source>
        <translation>%1: 최소 %2, 평균 %3, 최대 %4</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>The axis of the channels</source>
        <translation>채널 축</translation>
    </message>
    <message>
        <source>Save to a file (Ctrl+Shift+E)</source>
        <translation>파일로 저장 (Ctrl+Shift+E)</translation>
    </message>
    <message>
        <source>Pin in a tab (Ctrl+T)</source>
        <translation>탭에 고정 (Ctrl+T)</translation>
    </message>
    <message>
        <source>Show the bytes as</source>
        <translation>바이트 표시 방식</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>16진수</translation>
    </message>
    <message>
        <source>Pinned tensors</source>
        <translation>고정한 텐서</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>선택 항목</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>고정 해제</translation>
    </message>
    <message>
        <source>This file is empty. Add to it from the Edit menu, or drag something onto it in the explorer.</source>
        <translation>이 파일은 비어 있습니다. 편집 메뉴에서 추가하거나 탐색기에서 항목을 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>Select a tensor to see its values.</source>
        <translation>값을 보려면 텐서를 선택하세요.</translation>
    </message>
    <message>
        <source>No open file has a tensor or feed of this name.</source>
        <translation>열린 파일에 이 이름의 텐서나 피드가 없습니다.</translation>
    </message>
    <message>
        <source>A program runs only on the device that it was compiled for.</source>
        <translation>프로그램은 컴파일 대상 디바이스에서만 실행됩니다.</translation>
    </message>
    <message>
        <source>A run does not record the values inside this subgraph. Its results are the outputs of the node that calls it.</source>
        <translation>이 서브그래프 안의 값은 실행 시 기록되지 않습니다. 결과는 이를 호출하는 노드의 출력에 있습니다.</translation>
    </message>
    <message>
        <source>Run the model to see the values on this edge.</source>
        <translation>이 엣지의 값을 보려면 모델을 실행하세요.</translation>
    </message>
    <message>
        <source>The last run stopped before this value. %1</source>
        <translation>마지막 실행이 이 값에 이르기 전에 멈췄습니다. %1</translation>
    </message>
    <message>
        <source>A run over many items keeps only the outputs and the values that you mark.</source>
        <translation>여러 샘플을 실행할 때는 출력과 표시한 값만 보관합니다.</translation>
    </message>
    <message>
        <source>Mark it and run again</source>
        <translation>표시하고 다시 실행</translation>
    </message>
    <message>
        <source>The last run did not compute this value.</source>
        <translation>마지막 실행에서 이 값을 계산하지 않았습니다.</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>y %1, x %2 = %3</source>
        <translation>y %1, x %2 = %3</translation>
    </message>
    <message>
        <source>Across items</source>
        <translation>샘플별 추이</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an index. Type numbers such as 0,3.</source>
        <translation>&quot;%1&quot;은(는) 인덱스가 아닙니다. 0,3처럼 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>An item of shape %1 has no element %2.</source>
        <translation>형상이 %1인 샘플에는 %2 원소가 없습니다.</translation>
    </message>
    <message>
        <source>item</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>item %1: %2</source>
        <translation>샘플 %1: %2</translation>
    </message>
    <message>
        <source>item %1: min %2, mean %3, max %4</source>
        <translation>샘플 %1: 최소 %2, 평균 %3, 최대 %4</translation>
    </message>
    <message>
        <source>Keep this feed in the plot when another is selected</source>
        <translation>다른 피드를 선택해도 이 피드를 플롯에 유지</translation>
    </message>
    <message>
        <source>Min, mean and max</source>
        <translation>최소, 평균, 최대</translation>
    </message>
    <message>
        <source>One element</source>
        <translation>원소 하나</translation>
    </message>
    <message>
        <source>The element&apos;s index, such as 0,3</source>
        <translation>원소의 인덱스. 예: 0,3</translation>
    </message>
    <message>
        <source>Overlay…</source>
        <translation>겹쳐 보기…</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>클래스 %1</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>불투명도</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>최저 점수</translation>
    </message>
    <message>
        <source>Over the input</source>
        <translation>입력 위에 표시</translation>
    </message>
    <message>
        <source>score from %1</source>
        <translation>점수 %1 이상</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>불투명도</translation>
    </message>
    <message>
        <source>What to lay over the picture</source>
        <translation>이미지 위에 겹칠 내용</translation>
    </message>
    <message>
        <source>Mean of channels</source>
        <translation>채널 평균</translation>
    </message>
    <message>
        <source>Largest of channels</source>
        <translation>채널 최댓값</translation>
    </message>
    <message>
        <source>One channel</source>
        <translation>채널 하나</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>The order of the coordinates</source>
        <translation>좌표 순서</translation>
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
        <translation>중심 x, y, w, h</translation>
    </message>
    <message>
        <source>Save the plot</source>
        <translation>플롯 저장</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>전체 보기</translation>
    </message>
    <message>
        <source>Copy the plot</source>
        <translation>플롯 복사</translation>
    </message>
    <message>
        <source>Save the plot…</source>
        <translation>플롯 저장…</translation>
    </message>
    <message>
        <source>strings %1   empty %2   lengths %3 to %4   in all %5</source>
        <translation>문자열 %1   빈 문자열 %2   길이 %3~%4   합계 %5</translation>
    </message>
    <message>
        <source>true %1 (%2)   false %3</source>
        <translation>참 %1 (%2)   거짓 %3</translation>
    </message>
    <message>
        <source>magnitude:</source>
        <translation>크기:</translation>
    </message>
    <message>
        <source>a scalar: %1</source>
        <translation>스칼라: %1</translation>
    </message>
    <message>
        <source>one value: %1</source>
        <translation>값 하나: %1</translation>
    </message>
    <message>
        <source>min %1   max %2   mean %3   std %4</source>
        <translation>최소 %1   최대 %2   평균 %3   표준편차 %4</translation>
    </message>
    <message>
        <source>zeros %1</source>
        <translation>0 비율 %1</translation>
    </message>
    <message>
        <source>at limits %1</source>
        <translation>포화 %1</translation>
    </message>
    <message>
        <source>Compute the statistics</source>
        <translation>통계 계산</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>읽기 중지</translation>
    </message>
    <message>
        <source>Go to the next NaN or infinity (F3)</source>
        <translation>다음 NaN 또는 무한대로 이동 (F3)</translation>
    </message>
    <message>
        <source>Computing statistics…</source>
        <translation>통계 계산 중…</translation>
    </message>
    <message>
        <source>NaN %1</source>
        <translation>NaN %1</translation>
    </message>
    <message>
        <source>infinite %1</source>
        <translation>무한대 %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Fill the selection…</source>
        <translation>선택 영역 채우기…</translation>
    </message>
    <message>
        <source>Scale the selection…</source>
        <translation>선택 영역에 곱하기…</translation>
    </message>
    <message>
        <source>Show the bits of each value</source>
        <translation>각 값의 비트 표시</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>표</translation>
    </message>
    <message>
        <source>A block of %1 rows and %2 columns does not fit from this cell on.</source>
        <translation>%1행 %2열 블록은 이 셀부터 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>Fill the selection</source>
        <translation>선택 영역 채우기</translation>
    </message>
    <message>
        <source>Scale the selection</source>
        <translation>선택 영역에 곱하기</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>배수</translation>
    </message>
    <message>
        <source>The table shows %1 rows and columns at a time. Type a row and a column to go to any other.</source>
        <translation>표에는 행과 열이 한 번에 %1개씩 표시됩니다. 다른 곳으로 가려면 행과 열을 입력하세요.</translation>
    </message>
    <message>
        <source>Type an index, or a row and a column, and press Enter</source>
        <translation>인덱스 또는 행과 열을 입력하고 Enter를 누르세요</translation>
    </message>
    <message>
        <source>%1 rows and columns at a time</source>
        <translation>한 번에 행과 열 %1개씩</translation>
    </message>
    <message>
        <source>The shape %1 has no element %2.</source>
        <translation>형상 %1에는 %2 원소가 없습니다.</translation>
    </message>
    <message>
        <source>That is too much for the clipboard. Save the values instead.</source>
        <translation>클립보드에 담기에는 너무 많습니다. 대신 값을 파일로 저장하세요.</translation>
    </message>
    <message>
        <source>Go to a cell</source>
        <translation>셀로 이동</translation>
    </message>
    <message>
        <source>Go to index</source>
        <translation>인덱스로 이동</translation>
    </message>
    <message>
        <source>Show real values, or the integers as they are stored</source>
        <translation>실수값 또는 저장된 그대로의 정수 표시</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>실수값</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>저장값</translation>
    </message>
    <message>
        <source>The part of each complex number to show</source>
        <translation>표시할 복소수 성분</translation>
    </message>
    <message>
        <source>Complex</source>
        <translation>복소수</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Real part</source>
        <translation>실수부</translation>
    </message>
    <message>
        <source>Imaginary</source>
        <translation>허수부</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>위상</translation>
    </message>
    <message>
        <source>Step through the first axis as a feed</source>
        <translation>첫 축을 피드처럼 넘겨 보기</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Type a slice as in numpy, such as 0, :, 2:8, and press Enter</source>
        <translation>0, :, 2:8처럼 numpy 방식으로 슬라이스를 입력하고 Enter를 누르세요</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>슬라이스</translation>
    </message>
    <message>
        <source>Save all values…</source>
        <translation>모든 값 저장…</translation>
    </message>
    <message>
        <source>Save the slice in view…</source>
        <translation>보이는 슬라이스 저장…</translation>
    </message>
    <message>
        <source>This feed has no items.</source>
        <translation>이 피드에는 샘플이 없습니다.</translation>
    </message>
    <message>
        <source>item %1 +</source>
        <translation>샘플 %1 +</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>There are no values: the shape is %1.</source>
        <translation>값이 없습니다. 형상이 %1입니다.</translation>
    </message>
    <message>
        <source>Hide this panel; the View menu brings it back</source>
        <translation>이 패널 숨기기. 보기 메뉴에서 다시 열 수 있습니다</translation>
    </message>
    <message>
        <source>The example cannot be written to %1: %2.</source>
        <translation>예제를 %1에 쓸 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>디스크에서 %1 파일이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>탐색기</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>폴더 열기(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a package or a folder of images</source>
        <translation>패키지 또는 이미지 폴더 열기</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>다시 불러오기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>검색(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run the model</source>
        <translation>모델 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Try the &amp;example</source>
        <translation>예제 사용해 보기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Compare the example&apos;s float and int8 models</source>
        <translation>예제의 float 모델과 int8 모델 비교(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;About Netloupe</source>
        <translation>Netloupe 정보(&amp;A)</translation>
    </message>
    <message>
        <source>About Netloupe</source>
        <translation>Netloupe 정보</translation>
    </message>
    <message>
        <source>Netloupe %1
An inspector for neural networks and tensors.

Free software under the GNU General Public License, version 3 or later. Built with Qt and QCustomPlot.</source>
        <translation>Netloupe %1
신경망과 텐서를 살펴보는 도구입니다.

GNU General Public License 버전 3 이상에 따라 배포되는 자유 소프트웨어입니다. Qt와 QCustomPlot으로 만들었습니다.</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>시스템 설정(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>Show or hide the problems</source>
        <translation>문제 표시 또는 숨기기</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>문제 없음</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>문제 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>No model is open, so there is nothing to run.</source>
        <translation>열린 모델이 없어 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>Opening the example</source>
        <translation>예제 여는 중</translation>
    </message>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>닫기 (Esc)</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>파일 열기…</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>예제 사용해 보기</translation>
    </message>
    <message>
        <source>Opens a small shape classifier and runs it on a picture</source>
        <translation>작은 도형 분류기를 열고 이미지 한 장으로 실행합니다</translation>
    </message>
    <message>
        <source>Compare float with int8</source>
        <translation>float과 int8 비교</translation>
    </message>
    <message>
        <source>Shows what quantising costs each layer of the example</source>
        <translation>양자화가 예제의 각 레이어에 주는 손실을 보여 줍니다</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>최근 파일</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Takes the magnitude of each element.</source>
        <translation>각 원소의 절댓값을 구합니다.</translation>
    </message>
    <message>
        <source>Adds two tensors element by element, repeating axes of size 1 as needed.</source>
        <translation>두 텐서를 원소별로 더합니다. 크기가 1인 축은 필요한 만큼 반복합니다.</translation>
    </message>
    <message>
        <source>Adds any number of tensors element by element.</source>
        <translation>여러 텐서를 원소별로 더합니다.</translation>
    </message>
    <message>
        <source>True where both inputs are true.</source>
        <translation>두 입력이 모두 참인 곳에서 참입니다.</translation>
    </message>
    <message>
        <source>Gives the position of the largest value along an axis.</source>
        <translation>한 축에서 가장 큰 값의 위치를 구합니다.</translation>
    </message>
    <message>
        <source>Gives the position of the smallest value along an axis.</source>
        <translation>한 축에서 가장 작은 값의 위치를 구합니다.</translation>
    </message>
    <message>
        <source>Stores a value in a variable that lasts from one run to the next.</source>
        <translation>다음 실행까지 유지되는 변수에 값을 저장합니다.</translation>
    </message>
    <message>
        <source>Mixes the values by how well each query matches each key.</source>
        <translation>각 쿼리와 각 키가 얼마나 잘 맞는지에 따라 값을 섞습니다.</translation>
    </message>
    <message>
        <source>Slides a window over the input and keeps the mean of each.</source>
        <translation>입력 위로 윈도를 옮겨 가며 각각의 평균을 남깁니다.</translation>
    </message>
    <message>
        <source>Multiplies the matrices in the last two axes; the other axes are a batch.</source>
        <translation>마지막 두 축의 행렬을 곱합니다. 나머지 축은 배치입니다.</translation>
    </message>
    <message>
        <source>Scales and shifts each channel by a mean and a variance that training fixed.</source>
        <translation>학습 때 정해진 평균과 분산으로 각 채널을 스케일하고 이동합니다.</translation>
    </message>
    <message>
        <source>Moves parts of the batch back into height and width, as after a dilated convolution.</source>
        <translation>팽창 합성곱 뒤에서처럼 배치의 일부를 높이와 너비로 되돌립니다.</translation>
    </message>
    <message>
        <source>Runs one LSTM forwards and another backwards over a sequence.</source>
        <translation>시퀀스에 LSTM 하나는 정방향으로, 다른 하나는 역방향으로 실행합니다.</translation>
    </message>
    <message>
        <source>Repeats axes of size 1 to reach a given shape.</source>
        <translation>크기가 1인 축을 반복하여 주어진 형상에 맞춥니다.</translation>
    </message>
    <message>
        <source>Runs a subgraph on the first run only, usually to set variables.</source>
        <translation>첫 실행에서만 서브그래프를 실행합니다. 주로 변수를 초기화하는 데 씁니다.</translation>
    </message>
    <message>
        <source>Converts each element to another type.</source>
        <translation>각 원소를 다른 타입으로 변환합니다.</translation>
    </message>
    <message>
        <source>Rounds each element up.</source>
        <translation>각 원소를 올림합니다.</translation>
    </message>
    <message>
        <source>Holds each element between a lowest and a highest value.</source>
        <translation>각 원소를 최솟값과 최댓값 사이로 제한합니다.</translation>
    </message>
    <message>
        <source>Joins tensors along an existing axis.</source>
        <translation>기존 축을 따라 텐서를 이어 붙입니다.</translation>
    </message>
    <message>
        <source>Gives a fixed tensor.</source>
        <translation>고정된 텐서를 내보냅니다.</translation>
    </message>
    <message>
        <source>Makes a tensor of a given shape, filled with one value.</source>
        <translation>주어진 형상의 텐서를 만들어 한 값으로 채웁니다.</translation>
    </message>
    <message>
        <source>Slides each filter over the input and sums the products, which gives one output channel for each filter.</source>
        <translation>각 필터를 입력 위로 옮겨 가며 곱을 합산합니다. 필터마다 출력 채널이 하나 생깁니다.</translation>
    </message>
    <message>
        <source>A convolution of quantised integers.</source>
        <translation>양자화된 정수의 합성곱입니다.</translation>
    </message>
    <message>
        <source>Takes the cosine of each element.</source>
        <translation>각 원소의 코사인을 구합니다.</translation>
    </message>
    <message>
        <source>Gives the running sum along an axis.</source>
        <translation>한 축을 따라 누적합을 구합니다.</translation>
    </message>
    <message>
        <source>Expands a sparse constant into a dense one.</source>
        <translation>희소 상수를 밀집 상수로 펼칩니다.</translation>
    </message>
    <message>
        <source>Moves blocks of channels into height and width, which enlarges the picture.</source>
        <translation>채널 블록을 높이와 너비로 옮겨 이미지를 키웁니다.</translation>
    </message>
    <message>
        <source>Convolves each channel with filters of its own; channels do not mix.</source>
        <translation>각 채널을 그 채널만의 필터로 합성곱합니다. 채널끼리는 섞이지 않습니다.</translation>
    </message>
    <message>
        <source>Turns stored values into floats: scale × (stored − zero point). It also widens float16.</source>
        <translation>저장값을 부동소수점으로 바꿉니다: 스케일 × (저장값 − 제로 포인트). float16을 확장하기도 합니다.</translation>
    </message>
    <message>
        <source>Splits a signal into its frequencies with a Fourier transform.</source>
        <translation>푸리에 변환으로 신호를 주파수 성분으로 나눕니다.</translation>
    </message>
    <message>
        <source>Divides element by element, repeating axes of size 1 as needed.</source>
        <translation>원소별로 나눕니다. 크기가 1인 축은 필요한 만큼 반복합니다.</translation>
    </message>
    <message>
        <source>Zeroes elements at random during training; otherwise it passes its input on.</source>
        <translation>학습 중에는 원소를 무작위로 0으로 만들고, 그 밖에는 입력을 그대로 전달합니다.</translation>
    </message>
    <message>
        <source>Quantises to uint8 with a scale that it takes from the input&apos;s range.</source>
        <translation>입력의 범위에서 구한 스케일로 uint8로 양자화합니다.</translation>
    </message>
    <message>
        <source>Copies a tensor with one block replaced, as when a cache is extended.</source>
        <translation>캐시를 늘릴 때처럼 블록 하나를 바꾼 텐서의 사본을 만듭니다.</translation>
    </message>
    <message>
        <source>Multiplies tensors and sums over axes, as its equation says.</source>
        <translation>수식에 따라 텐서를 곱하고 축을 따라 합산합니다.</translation>
    </message>
    <message>
        <source>Keeps positive values, and bends negative ones to exp(x) − 1.</source>
        <translation>양수는 그대로 두고 음수는 exp(x) − 1로 바꿉니다.</translation>
    </message>
    <message>
        <source>Picks one row of a table for each index.</source>
        <translation>인덱스마다 테이블의 한 행을 고릅니다.</translation>
    </message>
    <message>
        <source>True where two tensors are equal.</source>
        <translation>두 텐서가 같은 곳에서 참입니다.</translation>
    </message>
    <message>
        <source>Applies the Gauss error function, usually as part of a GELU.</source>
        <translation>가우스 오차 함수를 적용합니다. 주로 GELU의 일부로 쓰입니다.</translation>
    </message>
    <message>
        <source>Raises e to the power of each element.</source>
        <translation>각 원소를 지수로 하는 e의 거듭제곱을 구합니다.</translation>
    </message>
    <message>
        <source>Inserts axes of size 1; the values stay as they are.</source>
        <translation>크기가 1인 축을 삽입합니다. 값은 그대로입니다.</translation>
    </message>
    <message>
        <source>Reshapes to a matrix, joining the axes before and from a given one.</source>
        <translation>주어진 축의 앞부분과 그 축부터의 뒷부분을 각각 합쳐 행렬로 만듭니다.</translation>
    </message>
    <message>
        <source>Rounds each element down.</source>
        <translation>각 원소를 내림합니다.</translation>
    </message>
    <message>
        <source>Divides and rounds down.</source>
        <translation>나눈 뒤 내림합니다.</translation>
    </message>
    <message>
        <source>Gives the remainder of a division.</source>
        <translation>나눗셈의 나머지를 구합니다.</translation>
    </message>
    <message>
        <source>Multiplies each row of the input by a matrix of weights, and adds a bias.</source>
        <translation>입력의 각 행에 가중치 행렬을 곱하고 바이어스를 더합니다.</translation>
    </message>
    <message>
        <source>Picks slices along one axis by their indices.</source>
        <translation>한 축을 따라 인덱스로 슬라이스를 고릅니다.</translation>
    </message>
    <message>
        <source>Picks single elements along one axis by their indices.</source>
        <translation>한 축을 따라 인덱스로 개별 원소를 고릅니다.</translation>
    </message>
    <message>
        <source>Picks elements or slices by lists of coordinates.</source>
        <translation>좌표 목록으로 원소나 슬라이스를 고릅니다.</translation>
    </message>
    <message>
        <source>A smooth ReLU: x times the chance that a standard normal value is below x.</source>
        <translation>매끄러운 ReLU: 표준 정규 분포의 값이 x보다 작을 확률에 x를 곱합니다.</translation>
    </message>
    <message>
        <source>Computes alpha × A × B + beta × C, with either matrix transposed if asked.</source>
        <translation>alpha × A × B + beta × C를 계산합니다. 필요하면 각 행렬을 전치합니다.</translation>
    </message>
    <message>
        <source>Takes the mean of each channel over all positions.</source>
        <translation>채널마다 모든 위치의 평균을 구합니다.</translation>
    </message>
    <message>
        <source>Takes the largest value of each channel over all positions.</source>
        <translation>채널마다 모든 위치의 최댓값을 구합니다.</translation>
    </message>
    <message>
        <source>True where the first input is above the second.</source>
        <translation>첫 입력이 둘째 입력보다 큰 곳에서 참입니다.</translation>
    </message>
    <message>
        <source>True where the first input is at least the second.</source>
        <translation>첫 입력이 둘째 입력 이상인 곳에서 참입니다.</translation>
    </message>
    <message>
        <source>Samples a picture at the coordinates that a grid gives.</source>
        <translation>그리드가 주는 좌표에서 이미지를 샘플링합니다.</translation>
    </message>
    <message>
        <source>Normalises groups of channels to mean 0 and variance 1, then scales and shifts them.</source>
        <translation>채널 그룹을 평균 0, 분산 1로 정규화한 뒤 스케일하고 이동합니다.</translation>
    </message>
    <message>
        <source>A recurrent layer whose update and reset gates carry one state through a sequence.</source>
        <translation>업데이트 게이트와 리셋 게이트로 상태 하나를 시퀀스를 따라 전달하는 순환 레이어입니다.</translation>
    </message>
    <message>
        <source>A sigmoid made of straight lines: alpha × x + beta, held between 0 and 1.</source>
        <translation>직선으로 만든 시그모이드: alpha × x + beta를 0과 1 사이로 제한합니다.</translation>
    </message>
    <message>
        <source>Computes x × ReLU6(x + 3) / 6, a cheap form of swish.</source>
        <translation>swish를 가볍게 근사한 x × ReLU6(x + 3) / 6을 계산합니다.</translation>
    </message>
    <message>
        <source>Passes its input on.</source>
        <translation>입력을 그대로 전달합니다.</translation>
    </message>
    <message>
        <source>Runs one of two subgraphs, as a condition says.</source>
        <translation>조건에 따라 두 서브그래프 중 하나를 실행합니다.</translation>
    </message>
    <message>
        <source>Normalises each channel of each sample over its positions, then scales and shifts it.</source>
        <translation>각 샘플의 각 채널을 위치 전체에 대해 정규화한 뒤 스케일하고 이동합니다.</translation>
    </message>
    <message>
        <source>Scales each vector along the last axis to length 1.</source>
        <translation>마지막 축의 각 벡터를 길이 1로 맞춥니다.</translation>
    </message>
    <message>
        <source>Normalises the last axes to mean 0 and variance 1, then scales and shifts them.</source>
        <translation>마지막 축들을 평균 0, 분산 1로 정규화한 뒤 스케일하고 이동합니다.</translation>
    </message>
    <message>
        <source>Keeps positive values, and multiplies negative ones by a small constant.</source>
        <translation>양수는 그대로 두고 음수에는 작은 상수를 곱합니다.</translation>
    </message>
    <message>
        <source>True where the first input is below the second.</source>
        <translation>첫 입력이 둘째 입력보다 작은 곳에서 참입니다.</translation>
    </message>
    <message>
        <source>True where the first input is at most the second.</source>
        <translation>첫 입력이 둘째 입력 이하인 곳에서 참입니다.</translation>
    </message>
    <message>
        <source>Computes a weighted sum of the features for each class or target.</source>
        <translation>클래스나 타깃마다 특징의 가중합을 계산합니다.</translation>
    </message>
    <message>
        <source>Divides each value by a measure of its neighbouring channels.</source>
        <translation>각 값을 이웃 채널의 크기로 나눕니다.</translation>
    </message>
    <message>
        <source>Takes the natural logarithm of each element.</source>
        <translation>각 원소의 자연로그를 구합니다.</translation>
    </message>
    <message>
        <source>Squeezes each element into 0 to 1: 1 / (1 + exp(−x)).</source>
        <translation>각 원소를 0과 1 사이로 압축합니다: 1 / (1 + exp(−x)).</translation>
    </message>
    <message>
        <source>Gives the logarithm of a softmax.</source>
        <translation>소프트맥스의 로그를 구합니다.</translation>
    </message>
    <message>
        <source>Runs a subgraph again and again while a condition holds, carrying values along.</source>
        <translation>조건이 참인 동안 값을 넘겨 가며 서브그래프를 반복 실행합니다.</translation>
    </message>
    <message>
        <source>Scales each vector along an axis to length 1.</source>
        <translation>한 축의 각 벡터를 길이 1로 맞춥니다.</translation>
    </message>
    <message>
        <source>A recurrent layer whose input, forget and output gates carry a cell state from step to step.</source>
        <translation>입력, 망각, 출력 게이트로 셀 상태를 단계마다 전달하는 순환 레이어입니다.</translation>
    </message>
    <message>
        <source>A matrix product with quantised operands.</source>
        <translation>양자화된 피연산자의 행렬 곱입니다.</translation>
    </message>
    <message>
        <source>Keeps the larger input, element by element.</source>
        <translation>원소별로 더 큰 입력을 남깁니다.</translation>
    </message>
    <message>
        <source>Slides a window over the input and keeps the largest value of each.</source>
        <translation>입력 위로 윈도를 옮겨 가며 각각의 최댓값을 남깁니다.</translation>
    </message>
    <message>
        <source>Takes the mean over the given axes.</source>
        <translation>주어진 축에 대해 평균을 구합니다.</translation>
    </message>
    <message>
        <source>Takes the mean of several tensors, element by element.</source>
        <translation>여러 텐서의 평균을 원소별로 구합니다.</translation>
    </message>
    <message>
        <source>Keeps the smaller input, element by element.</source>
        <translation>원소별로 더 작은 입력을 남깁니다.</translation>
    </message>
    <message>
        <source>Adds a border that mirrors the values at the edge.</source>
        <translation>가장자리 값을 거울처럼 반사한 테두리를 덧붙입니다.</translation>
    </message>
    <message>
        <source>A smooth ReLU: x times a gate that depends on x.</source>
        <translation>매끄러운 ReLU: x에 따라 달라지는 게이트를 x에 곱합니다.</translation>
    </message>
    <message>
        <source>Multiplies two tensors element by element, repeating axes of size 1 as needed.</source>
        <translation>두 텐서를 원소별로 곱합니다. 크기가 1인 축은 필요한 만큼 반복합니다.</translation>
    </message>
    <message>
        <source>Changes the sign of each element.</source>
        <translation>각 원소의 부호를 바꿉니다.</translation>
    </message>
    <message>
        <source>Keeps the best-scoring boxes, and drops those that overlap them too much.</source>
        <translation>점수가 높은 박스를 남기고 그와 많이 겹치는 박스는 버립니다.</translation>
    </message>
    <message>
        <source>Lists the coordinates of the elements that are not zero.</source>
        <translation>0이 아닌 원소의 좌표를 나열합니다.</translation>
    </message>
    <message>
        <source>Turns true into false and false into true.</source>
        <translation>참은 거짓으로, 거짓은 참으로 바꿉니다.</translation>
    </message>
    <message>
        <source>True where two tensors differ.</source>
        <translation>두 텐서가 다른 곳에서 참입니다.</translation>
    </message>
    <message>
        <source>Turns each index into a vector that is set at that position only.</source>
        <translation>각 인덱스를 그 위치만 켜진 벡터로 바꿉니다.</translation>
    </message>
    <message>
        <source>True where either input is true.</source>
        <translation>어느 한 입력이라도 참인 곳에서 참입니다.</translation>
    </message>
    <message>
        <source>Stacks tensors along a new axis.</source>
        <translation>새 축을 따라 텐서를 쌓습니다.</translation>
    </message>
    <message>
        <source>Adds a border around a tensor, of zeros unless told otherwise.</source>
        <translation>텐서 둘레에 테두리를 덧붙입니다. 따로 지정하지 않으면 0으로 채웁니다.</translation>
    </message>
    <message>
        <source>Raises each element to a power.</source>
        <translation>각 원소를 거듭제곱합니다.</translation>
    </message>
    <message>
        <source>Keeps positive values, and multiplies negative ones by a learned slope.</source>
        <translation>양수는 그대로 두고 음수에는 학습된 기울기를 곱합니다.</translation>
    </message>
    <message>
        <source>Stores values as integers: round(x / scale) + zero point, held within the type&apos;s range.</source>
        <translation>값을 정수로 저장합니다: round(x / 스케일) + 제로 포인트를 타입의 범위로 제한합니다.</translation>
    </message>
    <message>
        <source>Counts from a start to a limit in equal steps.</source>
        <translation>시작값부터 한계값까지 같은 간격으로 셉니다.</translation>
    </message>
    <message>
        <source>Reads a variable that lasts from one run to the next.</source>
        <translation>다음 실행까지 유지되는 변수를 읽습니다.</translation>
    </message>
    <message>
        <source>Divides 1 by each element.</source>
        <translation>각 원소의 역수를 구합니다.</translation>
    </message>
    <message>
        <source>Takes the square root of the sum of squares over the given axes.</source>
        <translation>주어진 축에 대해 제곱합의 제곱근을 구합니다.</translation>
    </message>
    <message>
        <source>Takes the largest value over the given axes.</source>
        <translation>주어진 축에 대해 최댓값을 구합니다.</translation>
    </message>
    <message>
        <source>Takes the smallest value over the given axes.</source>
        <translation>주어진 축에 대해 최솟값을 구합니다.</translation>
    </message>
    <message>
        <source>Multiplies the values over the given axes.</source>
        <translation>주어진 축에 대해 값을 모두 곱합니다.</translation>
    </message>
    <message>
        <source>Adds the values over the given axes.</source>
        <translation>주어진 축에 대해 값을 모두 더합니다.</translation>
    </message>
    <message>
        <source>Sets negative values to zero.</source>
        <translation>음수를 0으로 만듭니다.</translation>
    </message>
    <message>
        <source>Holds each element between 0 and 6.</source>
        <translation>각 원소를 0과 6 사이로 제한합니다.</translation>
    </message>
    <message>
        <source>Gives the same values in the same order another shape.</source>
        <translation>값과 순서는 그대로 두고 형상만 바꿉니다.</translation>
    </message>
    <message>
        <source>Changes the size of axes by interpolating between the values.</source>
        <translation>값 사이를 보간하여 축의 크기를 바꿉니다.</translation>
    </message>
    <message>
        <source>Changes height and width, blending the four nearest pixels.</source>
        <translation>가장 가까운 네 픽셀을 섞어 높이와 너비를 바꿉니다.</translation>
    </message>
    <message>
        <source>Changes height and width, copying the nearest pixel.</source>
        <translation>가장 가까운 픽셀을 복사하여 높이와 너비를 바꿉니다.</translation>
    </message>
    <message>
        <source>Reverses the order along the given axes.</source>
        <translation>주어진 축을 따라 순서를 뒤집습니다.</translation>
    </message>
    <message>
        <source>Divides the last axis by its root mean square, then scales it.</source>
        <translation>마지막 축을 제곱평균제곱근으로 나눈 뒤 스케일합니다.</translation>
    </message>
    <message>
        <source>A plain recurrent layer: each step mixes the input with the last state.</source>
        <translation>단순한 순환 레이어: 단계마다 입력과 직전 상태를 섞습니다.</translation>
    </message>
    <message>
        <source>Cuts each region out of a feature map, and resamples it to a fixed size.</source>
        <translation>특징 맵에서 각 영역을 잘라 내어 고정된 크기로 리샘플링합니다.</translation>
    </message>
    <message>
        <source>Rotates pairs of features by an angle that tells their position.</source>
        <translation>특징 쌍을 위치를 나타내는 각도만큼 회전합니다.</translation>
    </message>
    <message>
        <source>Rounds each element to the nearest whole number, and halves to even.</source>
        <translation>각 원소를 가장 가까운 정수로 반올림합니다. 정확히 중간이면 짝수 쪽을 택합니다.</translation>
    </message>
    <message>
        <source>Divides 1 by the square root of each element.</source>
        <translation>각 원소의 제곱근의 역수를 구합니다.</translation>
    </message>
    <message>
        <source>Runs a subgraph for each slice of a sequence, carrying values along.</source>
        <translation>값을 넘겨 가며 시퀀스의 슬라이스마다 서브그래프를 실행합니다.</translation>
    </message>
    <message>
        <source>Writes single elements along one axis at given indices.</source>
        <translation>한 축을 따라 주어진 인덱스에 개별 원소를 씁니다.</translation>
    </message>
    <message>
        <source>Writes values at given coordinates.</source>
        <translation>주어진 좌표에 값을 씁니다.</translation>
    </message>
    <message>
        <source>Takes each element from one of two tensors, as a condition says.</source>
        <translation>조건에 따라 각 원소를 두 텐서 중 하나에서 가져옵니다.</translation>
    </message>
    <message>
        <source>Gives the sizes of a tensor&apos;s axes as a vector.</source>
        <translation>텐서의 축 크기를 벡터로 내보냅니다.</translation>
    </message>
    <message>
        <source>Gives −1, 0 or 1 for each element, as its sign is.</source>
        <translation>각 원소의 부호에 따라 −1, 0, 1을 내보냅니다.</translation>
    </message>
    <message>
        <source>Takes the sine of each element.</source>
        <translation>각 원소의 사인을 구합니다.</translation>
    </message>
    <message>
        <source>Gives the number of a tensor&apos;s elements.</source>
        <translation>텐서의 원소 개수를 구합니다.</translation>
    </message>
    <message>
        <source>Adds a residual to the input, and normalises the last axis of the sum.</source>
        <translation>입력에 잔차를 더하고 그 합의 마지막 축을 정규화합니다.</translation>
    </message>
    <message>
        <source>Cuts a block out of a tensor.</source>
        <translation>텐서에서 블록을 잘라 냅니다.</translation>
    </message>
    <message>
        <source>Turns scores along an axis into shares that add up to 1.</source>
        <translation>한 축의 점수를 합이 1인 비율로 바꿉니다.</translation>
    </message>
    <message>
        <source>A smooth ReLU: log(1 + exp(x)).</source>
        <translation>매끄러운 ReLU: log(1 + exp(x)).</translation>
    </message>
    <message>
        <source>Moves blocks of height and width into the batch, as before a dilated convolution.</source>
        <translation>팽창 합성곱 앞에서처럼 높이와 너비의 블록을 배치로 옮깁니다.</translation>
    </message>
    <message>
        <source>Moves blocks of height and width into the channels.</source>
        <translation>높이와 너비의 블록을 채널로 옮깁니다.</translation>
    </message>
    <message>
        <source>Cuts a tensor into several along one axis.</source>
        <translation>한 축을 따라 텐서를 여러 개로 나눕니다.</translation>
    </message>
    <message>
        <source>Takes the square root of each element.</source>
        <translation>각 원소의 제곱근을 구합니다.</translation>
    </message>
    <message>
        <source>Squares each element.</source>
        <translation>각 원소를 제곱합니다.</translation>
    </message>
    <message>
        <source>Computes (a − b)², element by element.</source>
        <translation>원소별로 (a − b)²을 계산합니다.</translation>
    </message>
    <message>
        <source>Removes axes of size 1; the values stay as they are.</source>
        <translation>크기가 1인 축을 제거합니다. 값은 그대로입니다.</translation>
    </message>
    <message>
        <source>A named operation, with a subgraph that computes it where no kernel does.</source>
        <translation>이름이 붙은 연산입니다. 커널이 없으면 딸린 서브그래프가 대신 계산합니다.</translation>
    </message>
    <message>
        <source>Cuts out a block with a start, an end and a step for each axis.</source>
        <translation>축마다 시작, 끝, 간격을 정해 블록을 잘라 냅니다.</translation>
    </message>
    <message>
        <source>Subtracts element by element, repeating axes of size 1 as needed.</source>
        <translation>원소별로 뺍니다. 크기가 1인 축은 필요한 만큼 반복합니다.</translation>
    </message>
    <message>
        <source>A low-rank layer that filters features, then a memory of their last steps.</source>
        <translation>특징을 필터링한 뒤 최근 단계의 기억을 필터링하는 저랭크 레이어입니다.</translation>
    </message>
    <message>
        <source>Squeezes each element into −1 to 1.</source>
        <translation>각 원소를 −1과 1 사이로 압축합니다.</translation>
    </message>
    <message>
        <source>Decodes boxes from anchors and drops overlaps; it gives boxes, classes, scores and their count.</source>
        <translation>앵커에서 박스를 디코딩하고 겹치는 것을 버립니다. 박스, 클래스, 점수, 개수를 내보냅니다.</translation>
    </message>
    <message>
        <source>Repeats a tensor along its axes.</source>
        <translation>축을 따라 텐서를 반복합니다.</translation>
    </message>
    <message>
        <source>Gives the k largest values along an axis, and their positions.</source>
        <translation>한 축에서 가장 큰 k개의 값과 그 위치를 구합니다.</translation>
    </message>
    <message>
        <source>Puts the axes in another order.</source>
        <translation>축의 순서를 바꿉니다.</translation>
    </message>
    <message>
        <source>Spreads each input value through the filters, which usually enlarges the picture.</source>
        <translation>각 입력값을 필터를 통해 퍼뜨립니다. 보통 이미지가 커집니다.</translation>
    </message>
    <message>
        <source>Walks many decision trees, and combines what their leaves say.</source>
        <translation>여러 결정 트리를 따라 내려가 리프의 결과를 합칩니다.</translation>
    </message>
    <message>
        <source>Keeps the upper or the lower triangle of each matrix, and zeroes the rest.</source>
        <translation>각 행렬의 상삼각 또는 하삼각 부분만 남기고 나머지는 0으로 만듭니다.</translation>
    </message>
    <message>
        <source>Cuts a tensor into its slices along one axis, and drops that axis.</source>
        <translation>한 축을 따라 텐서를 슬라이스로 나누고 그 축을 없앱니다.</translation>
    </message>
    <message>
        <source>Names a variable that lasts from one run to the next.</source>
        <translation>다음 실행까지 유지되는 변수를 지정합니다.</translation>
    </message>
    <message>
        <source>Lists the coordinates of the elements that are true.</source>
        <translation>참인 원소의 좌표를 나열합니다.</translation>
    </message>
    <message>
        <source>Pairs each row of scores with the names of the classes.</source>
        <translation>점수의 각 행을 클래스 이름과 짝짓습니다.</translation>
    </message>
    <message>
        <source>%1 and %2 differ in their number of elements.</source>
        <translation>%1, %2의 원소 개수가 서로 다릅니다.</translation>
    </message>
    <message>
        <source>The ends have different scales or zero points; onert passes the bytes unchanged.</source>
        <translation>양 끝의 스케일이나 제로 포인트가 다릅니다. onert는 바이트를 그대로 전달합니다.</translation>
    </message>
    <message>
        <source>%1 cannot be converted to %2; an edge converts between float32 and a quantised type.</source>
        <translation>%1에서 %2(으)로 변환할 수 없습니다. 엣지는 float32와 양자화 타입 사이만 변환합니다.</translation>
    </message>
    <message>
        <source>onert does not convert between float32 and %1.</source>
        <translation>onert는 float32와 %1 사이를 변환하지 않습니다.</translation>
    </message>
    <message>
        <source>onert connects subgraph 0 only.</source>
        <translation>onert는 서브그래프 0만 연결합니다.</translation>
    </message>
    <message>
        <source>onert runs the models in the order listed, so it refuses an edge to an earlier one.</source>
        <translation>onert는 나열된 순서대로 모델을 실행하므로 앞선 모델로 가는 엣지를 거부합니다.</translation>
    </message>
    <message>
        <source>Input %1 (&quot;%2&quot;) is fed by nothing: it is neither in pkg-inputs nor the end of an edge.</source>
        <translation>입력 %1(&quot;%2&quot;)에 연결된 것이 없습니다. pkg-inputs에 없고 엣지의 끝도 아닙니다.</translation>
    </message>
    <message>
        <source>Input %1 (&quot;%2&quot;) is fed more than once.</source>
        <translation>입력 %1(&quot;%2&quot;)에 둘 이상이 연결되어 있습니다.</translation>
    </message>
    <message>
        <source>Output %1 (&quot;%2&quot;) is both in pkg-outputs and the start of an edge, which onert refuses.</source>
        <translation>출력 %1(&quot;%2&quot;)이(가) pkg-outputs에 있으면서 엣지의 시작이기도 하여 onert가 거부합니다.</translation>
    </message>
    <message>
        <source>Output %1 (&quot;%2&quot;) is neither in pkg-outputs nor the start of an edge, which onert refuses.</source>
        <translation>출력 %1(&quot;%2&quot;)이(가) pkg-outputs에 없고 엣지의 시작도 아니어서 onert가 거부합니다.</translation>
    </message>
    <message>
        <source>The edges form a cycle through model %1 (%2).</source>
        <translation>엣지가 모델 %1(%2)을(를) 지나는 순환을 이룹니다.</translation>
    </message>
    <message>
        <source>Edge %1 to %2: %3</source>
        <translation>엣지 %1 → %2: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the slice is not a whole number.</source>
        <translation>슬라이스의 &quot;%1&quot;은(는) 정수가 아닙니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range: write START:STOP or START:STOP:STEP, with a step other than 0.</source>
        <translation>&quot;%1&quot;은(는) 범위가 아닙니다. START:STOP 또는 START:STOP:STEP(STEP은 0이 아닌 값) 형식으로 적으세요.</translation>
    </message>
    <message>
        <source>The slice has %1 axes, but the shape %2 has %3.</source>
        <translation>슬라이스의 축은 %1개인데 형상 %2의 축은 %3개입니다.</translation>
    </message>
    <message>
        <source>The slice leaves axis %1 empty. Write &quot;:&quot; for all of it.</source>
        <translation>이 슬라이스에서는 %1번 축이 비게 됩니다. 전체를 쓰려면 &quot;:&quot;을 적으세요.</translation>
    </message>
    <message>
        <source>Index %1 is outside axis %2, whose size is %3.</source>
        <translation>인덱스 %1이(가) 크기가 %3인 %2번 축을 벗어납니다.</translation>
    </message>
    <message>
        <source>It is an output of the graph, but nothing computes it.</source>
        <translation>그래프의 출력이지만 이를 계산하는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>It is listed twice among the graph&apos;s inputs.</source>
        <translation>그래프의 입력에 두 번 나열되어 있습니다.</translation>
    </message>
    <message>
        <source>It is a constant, but the node writes it.</source>
        <translation>상수인데 노드가 값을 씁니다.</translation>
    </message>
    <message>
        <source>It is an input of the graph, but the node writes it.</source>
        <translation>그래프의 입력인데 노드가 값을 씁니다.</translation>
    </message>
    <message>
        <source>Node %1 writes it too.</source>
        <translation>노드 %1도 이 텐서에 값을 씁니다.</translation>
    </message>
    <message>
        <source>The node reads it, but it has no values and nothing computes it.</source>
        <translation>노드가 읽지만 값이 없고 이를 계산하는 노드도 없습니다.</translation>
    </message>
    <message>
        <source>The node reads it before node %1 computes it.</source>
        <translation>%1번 노드가 계산하기 전에 이 노드가 읽습니다.</translation>
    </message>
    <message>
        <source>Its scale %1 is not a positive number.</source>
        <translation>스케일(%1)이 양수가 아닙니다.</translation>
    </message>
    <message>
        <source>Its zero point %1 is outside the range of %2.</source>
        <translation>제로 포인트(%1)가 %2의 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>Tensor &quot;%1&quot;</source>
        <translation>텐서 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Tensor &quot;%1&quot; at node %2 (%3)</source>
        <translation>노드 %2(%3)의 텐서 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Subgraph %1 calls itself, directly or through others.</source>
        <translation>%1번 서브그래프가 직접 또는 간접적으로 자신을 호출합니다.</translation>
    </message>
    <message>
        <source>Two signatures have the key &quot;%1&quot;.</source>
        <translation>키가 &quot;%1&quot;인 시그니처가 두 개 있습니다.</translation>
    </message>
    <message>
        <source>Signature &quot;%1&quot;: &quot;%2&quot; is not an input of its subgraph.</source>
        <translation>시그니처 &quot;%1&quot;: &quot;%2&quot;은(는) 해당 서브그래프의 입력이 아닙니다.</translation>
    </message>
    <message>
        <source>Signature &quot;%1&quot;: &quot;%2&quot; is not an output of its subgraph.</source>
        <translation>시그니처 &quot;%1&quot;: &quot;%2&quot;은(는) 해당 서브그래프의 출력이 아닙니다.</translation>
    </message>
    <message>
        <source>Isolated error needs a TFLite or circle model as the second of the two.</source>
        <translation>개별 오차를 구하려면 두 번째 모델이 TFLite 또는 circle 모델이어야 합니다.</translation>
    </message>
    <message>
        <source>The numbers of items differ: %1 and %2.</source>
        <translation>샘플 수가 다릅니다: %1개와 %2개.</translation>
    </message>
    <message>
        <source>No tensor of %1 has the name or the place of one of %2. Pair two by hand (--pair).</source>
        <translation>%1의 텐서 중 %2의 텐서와 이름이나 위치가 같은 것이 없습니다. 직접 짝지으세요(--pair).</translation>
    </message>
    <message>
        <source>Nothing in %1 stands for the input &quot;%2&quot; of %3. Pair it by hand (--pair), or swap the two.</source>
        <translation>%1에는 %3의 입력 &quot;%2&quot;에 해당하는 것이 없습니다. 직접 짝짓거나(--pair) 둘의 순서를 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 cannot be compared with %2.</source>
        <translation>%1, %2은(는) 서로 비교할 수 없습니다.</translation>
    </message>
    <message>
        <source>not computed</source>
        <translation>계산되지 않음</translation>
    </message>
    <message>
        <source>NaN or infinity on one side: %1</source>
        <translation>한쪽만 NaN 또는 무한대: %1</translation>
    </message>
    <message>
        <source>past the tolerance: %1</source>
        <translation>허용 오차 초과: %1</translation>
    </message>
    <message>
        <source>stored values that differ: %1</source>
        <translation>서로 다른 저장값: %1</translation>
    </message>
    <message>
        <source>axes permuted</source>
        <translation>축 순서 바뀜</translation>
    </message>
    <message>
        <source>its input is badly scaled</source>
        <translation>입력의 스케일이 부적절함</translation>
    </message>
    <message>
        <source>integers without a scale against floats</source>
        <translation>스케일 없는 정수와 부동소수점의 비교</translation>
    </message>
    <message>
        <source>The reference&apos;s power over the error&apos;s; higher is better</source>
        <translation>오차의 전력에 대한 기준의 전력 비. 높을수록 좋습니다</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>코사인</translation>
    </message>
    <message>
        <source>The cosine of the angle between the two; 1 is best</source>
        <translation>둘 사이 각도의 코사인. 1이 가장 좋습니다</translation>
    </message>
    <message>
        <source>Max error</source>
        <translation>최대 오차</translation>
    </message>
    <message>
        <source>The largest absolute error</source>
        <translation>가장 큰 절대 오차</translation>
    </message>
    <message>
        <source>MPEIR</source>
        <translation>MPEIR</translation>
    </message>
    <message>
        <source>An item&apos;s largest error over the range of its reference, as a mean over the items</source>
        <translation>샘플의 최대 오차를 기준의 범위로 나눈 값을 샘플 전체에 대해 평균한 것</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>The root mean square error in quantisation steps; rounding alone gives 0.29</source>
        <translation>양자화 스텝 단위의 RMS 오차. 반올림만 있으면 0.29입니다</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>포화</translation>
    </message>
    <message>
        <source>The share of quantised values at an end of their range that is not zero</source>
        <translation>범위의 0이 아닌 쪽 끝에 닿은 양자화 값의 비율</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>The mean absolute error</source>
        <translation>평균 절대 오차</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>MSE</translation>
    </message>
    <message>
        <source>The mean squared error</source>
        <translation>평균 제곱 오차</translation>
    </message>
    <message>
        <source>MAPE</source>
        <translation>MAPE</translation>
    </message>
    <message>
        <source>The mean of the error over the reference, where that is not zero</source>
        <translation>기준이 0이 아닌 곳에서 오차를 기준으로 나눈 값의 평균</translation>
    </message>
    <message>
        <source>There is no metric &quot;%1&quot;. There are: %2.</source>
        <translation>&quot;%1&quot; 지표가 없습니다. 사용할 수 있는 지표: %2.</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>a scale for each block</source>
        <translation>블록마다 스케일 하나</translation>
    </message>
    <message>
        <source>no scale</source>
        <translation>스케일 없음</translation>
    </message>
    <message>
        <source>%1 scales from %2 to %3</source>
        <translation>스케일 %1개(%2 ~ %3)</translation>
    </message>
    <message>
        <source>position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>%1: values differ by up to %2, SQNR %3</source>
        <translation>%1: 값 차이 최대 %2, SQNR %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation>양자화</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>제거됨</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>추가됨</translation>
    </message>
    <message>
        <source>%1 has no tensor &quot;%2&quot; to compare.</source>
        <translation>%1에 비교할 &quot;%2&quot; 텐서가 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is paired by hand twice.</source>
        <translation>&quot;%1&quot;을(를) 직접 두 번 짝지었습니다.</translation>
    </message>
    <message>
        <source>%1 holds no tensor.</source>
        <translation>%1에 텐서가 없습니다.</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>상수</translation>
    </message>
    <message>
        <source>The shapes differ: %1 and %2.</source>
        <translation>형상이 다릅니다: %1, %2.</translation>
    </message>
    <message>
        <source>This is not a text file with a class on each line.</source>
        <translation>한 줄에 클래스가 하나씩 있는 텍스트 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>There are %1 names for %2 classes, so their order is unknown. Give the classes&apos; names (--labels), or use indices.</source>
        <translation>클래스는 %2개인데 이름이 %1개여서 순서를 알 수 없습니다. 클래스 이름을 지정하거나(--labels) 인덱스를 사용하세요.</translation>
    </message>
    <message>
        <source>The class &quot;%1&quot; of item %2 is neither one of the labels nor an index from 0 to %3.</source>
        <translation>샘플 %2의 클래스 &quot;%1&quot;은(는) 레이블도 아니고 0부터 %3까지의 인덱스도 아닙니다.</translation>
    </message>
    <message>
        <source>No line gives the class of %1.</source>
        <translation>%1의 클래스를 알려 주는 줄이 없습니다.</translation>
    </message>
    <message>
        <source>There are %1 classes for %2 items.</source>
        <translation>샘플은 %2개인데 클래스가 %1개입니다.</translation>
    </message>
    <message>
        <source>%1 is neither a class nor a row of %2 scores for each of %3 items.</source>
        <translation>%1은(는) 샘플 %3개 각각에 대한 클래스도, 점수 %2개로 된 행도 아닙니다.</translation>
    </message>
    <message>
        <source>The folders are not taken as classes. %1</source>
        <translation>폴더를 클래스로 취급하지 않습니다. %1</translation>
    </message>
    <message>
        <source>%1 bytes are needed at offset %2, but the data ends at %3. The file may be cut short.</source>
        <translation>오프셋 %2에서 %1바이트가 필요하지만 데이터가 %3에서 끝납니다. 파일이 잘렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>Turn %1 is missing, though there are later ones.</source>
        <translation>이후의 턴은 있는데 %1번 턴이 없습니다.</translation>
    </message>
    <message>
        <source>Only PopEF metadata has anchors.</source>
        <translation>앵커는 PopEF 메타데이터에만 있습니다.</translation>
    </message>
    <message>
        <source>Compression can be switched only for PopEF executables, npz members and HDF5 datasets.</source>
        <translation>압축 여부는 PopEF 실행 파일, npz 멤버, HDF5 데이터셋에서만 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>The items of &quot;%1&quot; are %2, but a new one is %3.</source>
        <translation>&quot;%1&quot;의 샘플은 %2인데 새 샘플은 %3입니다.</translation>
    </message>
    <message>
        <source>A new item has other scales than &quot;%1&quot;.</source>
        <translation>새 샘플의 스케일이 &quot;%1&quot;의 스케일과 다릅니다.</translation>
    </message>
    <message>
        <source>The items of &quot;%1&quot; have scales of their own, so they must stay in place.</source>
        <translation>&quot;%1&quot;의 샘플은 각자 스케일이 있어 자리를 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>There is no tensor or blob &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 텐서 또는 블롭이 없습니다.</translation>
    </message>
    <message>
        <source>It is not a tensor.</source>
        <translation>텐서가 아닙니다.</translation>
    </message>
    <message>
        <source>The format has no type for %1.</source>
        <translation>이 형식에는 %1에 해당하는 타입이 없습니다.</translation>
    </message>
    <message>
        <source>What is added needs a name.</source>
        <translation>추가하는 항목에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>There is a &quot;%1&quot; already.</source>
        <translation>&quot;%1&quot;이(가) 이미 있습니다.</translation>
    </message>
    <message>
        <source>Only a text, a number or a list of numbers can be set.</source>
        <translation>텍스트, 숫자, 숫자 목록만 설정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Set values of %1</source>
        <translation>%1의 값 설정</translation>
    </message>
    <message>
        <source>Scale %1 by %2</source>
        <translation>%1에 %2 곱하기</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 교체</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1의 이름을 %2(으)로 변경</translation>
    </message>
    <message>
        <source>Reshape %1 to %2</source>
        <translation>%1의 형상을 %2(으)로 변경</translation>
    </message>
    <message>
        <source>Convert %1 to %2</source>
        <translation>%1의 타입을 %2(으)로 변환</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>Add %1 entries</source>
        <translation>항목 %1개 추가</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 제거</translation>
    </message>
    <message>
        <source>Append items to %1</source>
        <translation>%1에 샘플 추가</translation>
    </message>
    <message>
        <source>Remove items of %1</source>
        <translation>%1의 샘플 제거</translation>
    </message>
    <message>
        <source>Move item %1 of %2</source>
        <translation>%2의 샘플 %1 이동</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>Set the anchor %1</source>
        <translation>앵커 %1 설정</translation>
    </message>
    <message>
        <source>Compress %1</source>
        <translation>%1 압축</translation>
    </message>
    <message>
        <source>Decompress %1</source>
        <translation>%1 압축 해제</translation>
    </message>
    <message>
        <source>Set the quantisation of %1</source>
        <translation>%1의 양자화 설정</translation>
    </message>
    <message>
        <source>Set %1 of node %2</source>
        <translation>노드 %2의 %1 설정</translation>
    </message>
    <message>
        <source>Set the shape of %1 to %2</source>
        <translation>%1의 형상을 %2(으)로 설정</translation>
    </message>
    <message>
        <source>Make %1 an output</source>
        <translation>%1 출력으로 지정</translation>
    </message>
    <message>
        <source>Remove the output %1</source>
        <translation>출력 %1 제거</translation>
    </message>
    <message>
        <source>Remove node %1</source>
        <translation>노드 %1 제거</translation>
    </message>
    <message>
        <source>Bypass node %1</source>
        <translation>노드 %1 우회</translation>
    </message>
    <message>
        <source>Insert %1 after %2</source>
        <translation>%2 뒤에 %1 삽입</translation>
    </message>
    <message>
        <source>Rewire node %1 to %2</source>
        <translation>%1번 노드를 %2에 다시 연결</translation>
    </message>
    <message>
        <source>Set the metadata %1</source>
        <translation>메타데이터 %1 설정</translation>
    </message>
    <message>
        <source>Replace a model by %1</source>
        <translation>모델을 %1(으)로 교체</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>%1 → %2 연결</translation>
    </message>
    <message>
        <source>Disconnect %1 from %2</source>
        <translation>%1, %2 연결 해제</translation>
    </message>
    <message>
        <source>Change the package&apos;s inputs</source>
        <translation>패키지 입력 변경</translation>
    </message>
    <message>
        <source>Change the package&apos;s outputs</source>
        <translation>패키지 출력 변경</translation>
    </message>
    <message>
        <source>Store the test case</source>
        <translation>테스트 케이스 저장</translation>
    </message>
    <message>
        <source>Give a shape and a type, as in 2,3,f32.</source>
        <translation>2,3,f32처럼 형상과 타입을 지정하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no type.</source>
        <translation>&quot;%1&quot;은(는) 타입이 아닙니다.</translation>
    </message>
    <message>
        <source>This edit cannot be made in a file of the format &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 형식의 파일에서는 이 편집을 할 수 없습니다.</translation>
    </message>
    <message>
        <source>At least one item must be chosen.</source>
        <translation>샘플을 하나 이상 선택해야 합니다.</translation>
    </message>
    <message>
        <source>There is no item %1 in a feed of %2.</source>
        <translation>샘플이 %2개인 피드에 %1번 샘플은 없습니다.</translation>
    </message>
    <message>
        <source>The items of &quot;%1&quot; differ in type or shape, so edit them one by one.</source>
        <translation>&quot;%1&quot;의 샘플은 타입이나 형상이 서로 다르므로 하나씩 편집하세요.</translation>
    </message>
    <message>
        <source>A name cannot be empty or hold a zero byte.</source>
        <translation>이름은 비어 있거나 널 바이트를 포함할 수 없습니다.</translation>
    </message>
    <message>
        <source>An attribute needs a name.</source>
        <translation>속성에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>That would make a node depend on its own output.</source>
        <translation>그렇게 하면 노드가 자신의 출력에 의존하게 됩니다.</translation>
    </message>
    <message>
        <source>That would change the inputs or outputs of a subgraph, which must match the node that calls it.</source>
        <translation>그렇게 하면 서브그래프의 입출력이 바뀝니다. 입출력은 호출하는 노드와 일치해야 합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no group, so &quot;%2&quot; cannot be put or edited in it.</source>
        <translation>&quot;%1&quot;은(는) 그룹이 아니므로 그 안에 &quot;%2&quot;을(를) 넣거나 편집할 수 없습니다.</translation>
    </message>
    <message>
        <source>The file has %1 records, and &quot;%2&quot; needs an item for each.</source>
        <translation>파일에 레코드가 %1개 있으므로 &quot;%2&quot;에는 레코드마다 샘플이 하나씩 필요합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be moved into itself.</source>
        <translation>&quot;%1&quot;을(를) 자기 자신 안으로 옮길 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies in every record, and later inputs would shift. Copy the others to a new file instead.</source>
        <translation>&quot;%1&quot;은(는) 모든 레코드에 있어 뒤의 입력이 밀리게 됩니다. 대신 나머지를 새 파일로 복사하세요.</translation>
    </message>
    <message>
        <source>This says how the values are stored, and cannot be set.</source>
        <translation>값의 저장 방식을 나타내는 것이므로 설정할 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes no attributes.</source>
        <translation>&quot;%1&quot;에는 속성을 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies in every record. Choose one record&apos;s dataset.</source>
        <translation>&quot;%1&quot;은(는) 모든 레코드에 있습니다. 한 레코드의 데이터셋을 선택하세요.</translation>
    </message>
    <message>
        <source>HDF5 cannot compress a scalar.</source>
        <translation>HDF5는 스칼라를 압축할 수 없습니다.</translation>
    </message>
    <message>
        <source>ONE, records</source>
        <translation>ONE, 레코드</translation>
    </message>
    <message>
        <source>ONE, one sample</source>
        <translation>ONE, 단일 샘플</translation>
    </message>
    <message>
        <source>The format cannot hold the key &quot;%1&quot;.</source>
        <translation>이 형식에는 &quot;%1&quot; 키를 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>ONE&apos;s raw records cannot be edited. Copy the feeds to another file first.</source>
        <translation>ONE의 원시 레코드는 편집할 수 없습니다. 먼저 피드를 다른 파일로 복사하세요.</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is incomplete.</source>
        <translation>&quot;%1&quot; 레코드가 불완전합니다.</translation>
    </message>
    <message>
        <source>The format has no place for this attribute.</source>
        <translation>이 형식에는 이 속성을 둘 곳이 없습니다.</translation>
    </message>
    <message>
        <source>This format holds exactly one tensor.</source>
        <translation>이 형식에는 텐서가 정확히 하나만 들어갑니다.</translation>
    </message>
    <message>
        <source>An npz file cannot hold a feed without items. Remove &quot;%1&quot; instead.</source>
        <translation>npz 파일에는 샘플이 없는 피드를 담을 수 없습니다. 대신 &quot;%1&quot;을(를) 제거하세요.</translation>
    </message>
    <message>
        <source>This edit is for models, and %1 is none.</source>
        <translation>이 편집은 모델용인데 %1은(는) 모델이 아닙니다.</translation>
    </message>
    <message>
        <source>There is no node &quot;%1&quot;. &quot;info --nodes&quot; lists them.</source>
        <translation>&quot;%1&quot; 노드가 없습니다. &quot;info --nodes&quot;로 목록을 확인하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in another graph.</source>
        <translation>&quot;%1&quot;은(는) 다른 그래프에 있습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a tensor of this graph nor values such as f32=0.5.</source>
        <translation>&quot;%1&quot;은(는) 이 그래프의 텐서도, f32=0.5 같은 값도 아닙니다.</translation>
    </message>
    <message>
        <source>There is no tensor &quot;%1&quot;. &quot;info --nodes&quot; lists them.</source>
        <translation>&quot;%1&quot; 텐서가 없습니다. &quot;info --nodes&quot;로 목록을 확인하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no constant: a run computes its values.</source>
        <translation>&quot;%1&quot;은(는) 상수가 아닙니다. 값은 실행할 때 계산됩니다.</translation>
    </message>
    <message>
        <source>A name must not be empty.</source>
        <translation>이름은 비워 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>Another tensor is named &quot;%1&quot; already.</source>
        <translation>이름이 &quot;%1&quot;인 다른 텐서가 이미 있습니다.</translation>
    </message>
    <message>
        <source>Of a model&apos;s own attributes, only &quot;description&quot; can be set.</source>
        <translation>모델 자체의 속성 중에는 &quot;description&quot;만 설정할 수 있습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has blockwise scales. Edit its tensor of scales instead.</source>
        <translation>&quot;%1&quot;에는 블록별 스케일이 있습니다. 대신 스케일 텐서를 편집하세요.</translation>
    </message>
    <message>
        <source>There are %1 scales but %2 zero points.</source>
        <translation>스케일은 %1개인데 제로 포인트는 %2개입니다.</translation>
    </message>
    <message>
        <source>%1 scales do not fit axis %2 of the shape %3.</source>
        <translation>스케일 %1개는 형상 %3의 %2번 축에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>A scale must be a number above 0.</source>
        <translation>스케일은 0보다 큰 수여야 합니다.</translation>
    </message>
    <message>
        <source>%1 is out of range for %2.</source>
        <translation>%1은(는) %2의 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no input; its shape follows from those of the inputs.</source>
        <translation>&quot;%1&quot;은(는) 입력이 아닙니다. 형상은 입력의 형상에 따라 정해집니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no size, and this format has no symbolic dimensions.</source>
        <translation>&quot;%1&quot;은(는) 크기가 아니며 이 형식에는 심볼릭 차원이 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the only output. Add another one first.</source>
        <translation>&quot;%1&quot;은(는) 유일한 출력입니다. 먼저 다른 출력을 추가하세요.</translation>
    </message>
    <message>
        <source>Only a node with an input and one output can be bypassed.</source>
        <translation>입력이 있고 출력이 하나인 노드만 우회할 수 있습니다.</translation>
    </message>
    <message>
        <source>The node has no input %1; it has %2, counted from 0.</source>
        <translation>노드에 %1번 입력이 없습니다. 입력은 %2개이며 0부터 셉니다.</translation>
    </message>
    <message>
        <source>No output of the part depends on &quot;%1&quot;.</source>
        <translation>이 부분의 어떤 출력도 &quot;%1&quot;에 의존하지 않습니다.</translation>
    </message>
    <message>
        <source>Name the tensors at which the part starts or ends.</source>
        <translation>추출할 부분이 시작하거나 끝나는 텐서를 지정하세요.</translation>
    </message>
    <message>
        <source>Only ONNX models can move their weights to or from external data.</source>
        <translation>가중치를 외부 데이터로 옮기거나 되가져오는 것은 ONNX 모델만 가능합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot become an input: the model does not declare its type, and ONNX Runtime is missing or cannot infer it.</source>
        <translation>&quot;%1&quot;은(는) 입력이 될 수 없습니다. 모델에 타입이 선언되어 있지 않고 ONNX Runtime이 없거나 타입을 추론하지 못합니다.</translation>
    </message>
    <message>
        <source>Without ONNX Runtime, the shapes after the edit are not inferred again.</source>
        <translation>ONNX Runtime이 없으면 편집 후의 형상을 다시 추론하지 않습니다.</translation>
    </message>
    <message>
        <source>The rank of the output &quot;%1&quot; cannot be inferred. It runs, but ONNX&apos;s checker asks for a shape.</source>
        <translation>출력 &quot;%1&quot;의 랭크를 추론할 수 없습니다. 실행은 되지만 ONNX 검사기는 형상을 요구합니다.</translation>
    </message>
    <message>
        <source>In ONNX, scales are operands of nodes such as QuantizeLinear. Insert or remove such a node to give &quot;%1&quot; a scale, or to take it away.</source>
        <translation>ONNX에서 스케일은 QuantizeLinear 같은 노드의 피연산자입니다. &quot;%1&quot;에 스케일을 주거나 없애려면 그런 노드를 삽입하거나 제거하세요.</translation>
    </message>
    <message>
        <source>This edit is for packages, and %1 is none.</source>
        <translation>이 편집은 패키지용인데 %1은(는) 패키지가 아닙니다.</translation>
    </message>
    <message>
        <source>The package has no input port %1.</source>
        <translation>패키지에 %1 입력 포트가 없습니다.</translation>
    </message>
    <message>
        <source>The package has no output port %1.</source>
        <translation>패키지에 %1 출력 포트가 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not a TFLite or circle model.</source>
        <translation>%1은(는) TFLite 또는 circle 모델이 아닙니다.</translation>
    </message>
    <message>
        <source>The package has no model %1.</source>
        <translation>패키지에 %1 모델이 없습니다.</translation>
    </message>
    <message>
        <source>That would make a model depend on its own output.</source>
        <translation>그렇게 하면 모델이 자신의 출력에 의존하게 됩니다.</translation>
    </message>
    <message>
        <source>No edge leads from %1 to %2.</source>
        <translation>%1에서 %2(으)로 가는 엣지가 없습니다.</translation>
    </message>
    <message>
        <source>Splitting takes a single model, and the tensors at which to cut it.</source>
        <translation>분할하려면 모델 하나와 자를 위치의 텐서가 필요합니다.</translation>
    </message>
    <message>
        <source>A model is split at what the nodes of its main graph compute, and &quot;%1&quot; is not that.</source>
        <translation>모델은 메인 그래프의 노드가 계산하는 텐서에서만 나눌 수 있는데 &quot;%1&quot;은(는) 그렇지 않습니다.</translation>
    </message>
    <message>
        <source>No node comes after the cut.</source>
        <translation>자른 위치 뒤에 노드가 없습니다.</translation>
    </message>
    <message>
        <source>A test case needs a tensor for each of the %1 inputs and %2 outputs.</source>
        <translation>테스트 케이스에는 입력 %1개와 출력 %2개 각각에 텐서가 필요합니다.</translation>
    </message>
    <message>
        <source>%1 is not between 0 and 4294967295.</source>
        <translation>%1은(는) 0과 4294967295 사이가 아닙니다.</translation>
    </message>
    <message>
        <source>There is no such field. Use one of %1.</source>
        <translation>그런 필드가 없습니다. %1 중 하나를 사용하세요.</translation>
    </message>
    <message>
        <source>A program goes by its number.</source>
        <translation>프로그램은 번호로 지정합니다.</translation>
    </message>
    <message>
        <source>An anchor is an INPUT or an OUTPUT.</source>
        <translation>앵커는 INPUT 또는 OUTPUT입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no name of its own. Metadata is named after its executable.</source>
        <translation>&quot;%1&quot;에는 고유한 이름이 없습니다. 메타데이터는 실행 파일의 이름을 따릅니다.</translation>
    </message>
    <message>
        <source>An anchor needs a name.</source>
        <translation>앵커에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is compressed by an unknown codec, which cannot be undone.</source>
        <translation>&quot;%1&quot;은(는) 알 수 없는 코덱으로 압축되어 있어 풀 수 없습니다.</translation>
    </message>
    <message>
        <source>Executables</source>
        <translation>실행 파일</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>메타데이터</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>피드</translation>
    </message>
    <message>
        <source>Opaque blobs</source>
        <translation>불투명 블롭</translation>
    </message>
    <message>
        <source>Unknown blobs</source>
        <translation>알 수 없는 블롭</translation>
    </message>
    <message>
        <source>A PopEF feed cannot have %1 items.</source>
        <translation>PopEF 피드에는 샘플 %1개를 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no tensor, feed or blob.</source>
        <translation>&quot;%1&quot;은(는) 텐서, 피드, 블롭이 아닙니다.</translation>
    </message>
    <message>
        <source>A package holds TFLite and circle models only, and %1 is neither.</source>
        <translation>패키지에는 TFLite와 circle 모델만 들어가는데 %1은(는) 둘 다 아닙니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no metadata and no model of a package. A tensor goes with its node, or by pruning.</source>
        <translation>&quot;%1&quot;은(는) 메타데이터도 패키지의 모델도 아닙니다. 텐서는 노드를 제거하거나 쓰이지 않는 부분을 정리할 때 함께 없어집니다.</translation>
    </message>
    <message>
        <source>Values from %1 to %2 are out of range for %3.</source>
        <translation>%1부터 %2까지의 값은 %3의 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>NaN and infinity are not values of type %1.</source>
        <translation>NaN과 무한대는 %1 타입의 값이 아닙니다.</translation>
    </message>
    <message>
        <source>That would store %1, which is out of range for %2.</source>
        <translation>저장될 값(%1)이 %2의 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>A tensor with blockwise scales is edited by its stored values, or by its tensor of scales.</source>
        <translation>블록별 스케일이 있는 텐서는 저장값이나 스케일 텐서를 통해 편집합니다.</translation>
    </message>
    <message>
        <source>Values of type %1 cannot be scaled.</source>
        <translation>%1 타입의 값에는 곱할 수 없습니다.</translation>
    </message>
    <message>
        <source>Reshaping would lose the scales of its channels or blocks. Convert it to a float type first.</source>
        <translation>형상을 바꾸면 채널이나 블록의 스케일이 손실됩니다. 먼저 부동소수점 타입으로 변환하세요.</translation>
    </message>
    <message>
        <source>%1 cannot be converted to %2.</source>
        <translation>%1에서 %2(으)로 변환할 수 없습니다.</translation>
    </message>
    <message>
        <source>Wrong shape: the data is %1, but the tensor is %2.</source>
        <translation>형상이 맞지 않습니다. 데이터는 %1인데 텐서는 %2입니다.</translation>
    </message>
    <message>
        <source>… (%1 in all)</source>
        <translation>… (모두 %1개)</translation>
    </message>
    <message>
        <source>subgraph %1</source>
        <translation>서브그래프 %1</translation>
    </message>
    <message>
        <source>A sound of %1 Hz cannot be resampled to the model&apos;s %2 Hz.</source>
        <translation>%1 Hz 오디오를 모델의 %2 Hz로 리샘플링할 수 없습니다.</translation>
    </message>
    <message>
        <source>The dimension &quot;%1&quot; ends too early.</source>
        <translation>&quot;%1&quot; 차원이 중간에 끝납니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a dimension or a type: &quot;%2&quot; is unexpected.</source>
        <translation>&quot;%1&quot;은(는) 차원도 타입도 아닙니다. &quot;%2&quot; 부분이 잘못되었습니다.</translation>
    </message>
    <message>
        <source>The dimension &quot;%1&quot; is too large.</source>
        <translation>&quot;%1&quot; 차원이 너무 큽니다.</translation>
    </message>
    <message>
        <source>The dimension &quot;%1&quot; has a division by zero.</source>
        <translation>&quot;%1&quot; 차원에 0으로 나누는 식이 있습니다.</translation>
    </message>
    <message>
        <source>There is an empty dimension between two commas.</source>
        <translation>두 쉼표 사이의 차원이 비어 있습니다.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, / binds tighter than *, as in tract. Use parentheses to be sure.</source>
        <translation>&quot;%1&quot;에서는 tract와 마찬가지로 /가 *보다 먼저 계산됩니다. 확실히 하려면 괄호를 쓰세요.</translation>
    </message>
    <message>
        <source>The dimension &quot;%1&quot; is negative. Write _ for a size that is left open.</source>
        <translation>&quot;%1&quot; 차원이 음수입니다. 정하지 않은 크기는 _로 적으세요.</translation>
    </message>
    <message>
        <source>Values of type %1 cannot be made up.</source>
        <translation>%1 타입의 값은 생성할 수 없습니다.</translation>
    </message>
    <message>
        <source>Pixels scaled to 0..1</source>
        <translation>픽셀을 0..1로 조정</translation>
    </message>
    <message>
        <source>Pixels scaled to -1..1</source>
        <translation>픽셀을 -1..1로 조정</translation>
    </message>
    <message>
        <source>Pixels as 0..255</source>
        <translation>픽셀을 0..255로 사용</translation>
    </message>
    <message>
        <source>Pixel bytes as they are</source>
        <translation>픽셀 바이트 그대로</translation>
    </message>
    <message>
        <source>Raw pixel bytes take no mean or standard deviation.</source>
        <translation>원시 픽셀 바이트에는 평균이나 표준편차를 적용할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1, then standardised</source>
        <translation>%1 후 표준화</translation>
    </message>
    <message numerus="yes">
        <source>%1 means or standard deviations are given for an input of %n channel(s).</source>
        <translation>
            <numerusform>채널이 %n개인 입력에 평균 또는 표준편차가 %1개 지정되었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>An image does not fit %1, which has no height and width with 1, 3 or 4 channels.</source>
        <translation>%1에는 채널이 1, 3, 4개인 높이와 너비가 없어 이미지를 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>A standard deviation must not be 0.</source>
        <translation>표준편차는 0일 수 없습니다.</translation>
    </message>
    <message>
        <source>A feed of %1 items</source>
        <translation>샘플 %1개의 피드</translation>
    </message>
    <message>
        <source>There are %1 values, but %2 needs %3.</source>
        <translation>값이 %1개인데 %2에는 %3개가 필요합니다.</translation>
    </message>
    <message>
        <source>There are %1 bytes, but %2 needs %3.</source>
        <translation>%1바이트가 있는데 %2에는 %3바이트가 필요합니다.</translation>
    </message>
    <message>
        <source>%1 is not a value of type %2. Choose Convert (--convert) if these are real values.</source>
        <translation>%1은(는) %2 타입의 값이 아닙니다. 실수값이라면 변환(--convert)을 선택하세요.</translation>
    </message>
    <message>
        <source>Give the input another shape (--input-shape) if the model allows it.</source>
        <translation>모델이 허용한다면 입력에 다른 형상을 지정하세요(--input-shape).</translation>
    </message>
    <message>
        <source>Take its first axis as a feed (--feed) to run the items in turn.</source>
        <translation>샘플을 차례로 실행하려면 첫 축을 피드로 사용하세요(--feed).</translation>
    </message>
    <message>
        <source>Its axes seem to be in another order, such as NCHW for NHWC.</source>
        <translation>NHWC 대신 NCHW처럼 축의 순서가 다른 것 같습니다.</translation>
    </message>
    <message>
        <source>Wrong shape: the data is %1, but the input is %2. %3</source>
        <translation>형상이 맞지 않습니다. 데이터는 %1인데 입력은 %2입니다. %3</translation>
    </message>
    <message>
        <source>Wrong type: the data is %1, but the input is %2. Choose Convert (--convert) to use its real values.</source>
        <translation>타입이 맞지 않습니다. 데이터는 %1인데 입력은 %2입니다. 실수값을 쓰려면 변환(--convert)을 선택하세요.</translation>
    </message>
    <message numerus="yes">
        <source>Cut into %n window(s)</source>
        <translation>
            <numerusform>윈도 %n개로 나눔</numerusform>
        </translation>
    </message>
    <message>
        <source>The feed &quot;%1&quot; has no items.</source>
        <translation>&quot;%1&quot; 피드에 샘플이 없습니다.</translation>
    </message>
    <message>
        <source>Real values, quantised to %1</source>
        <translation>실수값을 %1(으)로 양자화</translation>
    </message>
    <message>
        <source>Converted from %1</source>
        <translation>%1에서 변환됨</translation>
    </message>
    <message>
        <source>item %1 of %2</source>
        <translation>%2의 샘플 %1</translation>
    </message>
    <message>
        <source>%1 holds %2 tensors. Name one, as in %1:%3.</source>
        <translation>%1에는 텐서가 %2개 있습니다. %1:%3처럼 하나를 지정하세요.</translation>
    </message>
    <message>
        <source>Wrong type: %1 is given, but the input is %2.</source>
        <translation>타입이 맞지 않습니다. 지정한 타입은 %1인데 입력은 %2입니다.</translation>
    </message>
    <message>
        <source>It is a %1, and only tensors can be given.</source>
        <translation>타입이 %1인데 텐서만 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>The model declares no shape for it. Give one (--input-shape), or data.</source>
        <translation>모델에 형상이 선언되어 있지 않습니다. 형상(--input-shape)이나 데이터를 지정하세요.</translation>
    </message>
    <message>
        <source>No data gives the size of %1. Set it, as in --set %2=8.</source>
        <translation>%1의 크기를 알 수 있는 데이터가 없습니다. --set %2=8처럼 지정하세요.</translation>
    </message>
    <message>
        <source>input &quot;%1&quot;</source>
        <translation>입력 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The type %1 must come last, after the dimensions.</source>
        <translation>%1 타입은 차원 뒤, 맨 끝에 와야 합니다.</translation>
    </message>
    <message>
        <source>The shape %1 has two unknown dimensions; only one can be deduced.</source>
        <translation>형상 %1에 알 수 없는 차원이 둘 있습니다. 하나만 추론할 수 있습니다.</translation>
    </message>
    <message>
        <source>The shape %1 needs %2 values, but there are %3.</source>
        <translation>형상 %1에는 값 %2개가 필요한데 %3개가 있습니다.</translation>
    </message>
    <message>
        <source>In the shape %1, an unknown dimension cannot be deduced beside a 0.</source>
        <translation>형상 %1에 0이 있어 알 수 없는 차원을 추론할 수 없습니다.</translation>
    </message>
    <message>
        <source>The shape %1 needs a multiple of %2 values, but there are %3.</source>
        <translation>형상 %1에는 값이 %2의 배수만큼 필요한데 %3개가 있습니다.</translation>
    </message>
    <message>
        <source>The data has the shape %1, which does not fit %2.</source>
        <translation>데이터의 형상이 %1이어서 %2에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The data has the shape %1, which does not fit %2 with %3.</source>
        <translation>데이터의 형상이 %1이어서 %3일 때의 %2에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>A file must follow the @.</source>
        <translation>@ 뒤에는 파일이 와야 합니다.</translation>
    </message>
    <message>
        <source>Giving values needs a type, as in 2,f32=1,2.</source>
        <translation>값을 지정하려면 2,f32=1,2처럼 타입이 필요합니다.</translation>
    </message>
    <message>
        <source>Giving values needs a numeric shape, but it has &quot;%1&quot;.</source>
        <translation>값을 지정하려면 형상이 숫자여야 하는데 &quot;%1&quot;이(가) 들어 있습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a symbol and a size, such as S=8.</source>
        <translation>&quot;%1&quot;은(는) S=8 같은 심볼과 크기가 아닙니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one number, or one for each channel. Write decimals with a point.</source>
        <translation>&quot;%1&quot;은(는) 숫자 하나이거나 채널마다 하나여야 합니다. 소수점은 마침표로 적으세요.</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>노드 1개</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>노드 %1개</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>입력 %1</translation>
    </message>
    <message>
        <source>out %1</source>
        <translation>출력 %1</translation>
    </message>
    <message>
        <source>package input %1</source>
        <translation>패키지 입력 %1</translation>
    </message>
    <message>
        <source>package output %1</source>
        <translation>패키지 출력 %1</translation>
    </message>
    <message>
        <source>↳ %1 more</source>
        <translation>↳ 외 %1개</translation>
    </message>
    <message>
        <source>others</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>one of %1 alike</source>
        <translation>같은 블록 %1개 중 하나</translation>
    </message>
    <message>
        <source>element %1 of item %2</source>
        <translation>샘플 %2의 원소 %1</translation>
    </message>
    <message numerus="yes">
        <source>The model has only %n input(s).</source>
        <translation>
            <numerusform>모델의 입력은 %n개뿐입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no input &quot;%1&quot;. The model has: %2.</source>
        <translation>&quot;%1&quot; 입력이 없습니다. 모델의 입력: %2.</translation>
    </message>
    <message>
        <source>%1 instead of %2 at %3</source>
        <translation>%3에서 %2 대신 %1</translation>
    </message>
    <message>
        <source>it is %1, but %2 is expected</source>
        <translation>기댓값은 %2인데 실제는 %1</translation>
    </message>
    <message>
        <source>%1 items were run, but only %2 are expected</source>
        <translation>샘플 %1개를 실행했지만 기댓값은 %2개뿐</translation>
    </message>
    <message>
        <source>item %1: </source>
        <translation>샘플 %1: </translation>
    </message>
    <message>
        <source>largest difference %1</source>
        <translation>최대 차이 %1</translation>
    </message>
    <message>
        <source>%1 of %2 values differ, by up to %3; first: %4</source>
        <translation>값 %2개 중 %1개가 다름(최대 %3). 첫 번째: %4</translation>
    </message>
    <message>
        <source>the run did not reach it</source>
        <translation>실행이 여기까지 이르지 못함</translation>
    </message>
    <message>
        <source>%1 has no tensor for any output, such as &quot;%2&quot;, so nothing can be checked.</source>
        <translation>%1에는 &quot;%2&quot; 등 어떤 출력에 해당하는 텐서도 없어 대조할 수 없습니다.</translation>
    </message>
    <message>
        <source>Line %1 (&quot;%2&quot;) does not start with an index of its own, as the other lines do.</source>
        <translation>%1번째 줄(&quot;%2&quot;)은 다른 줄과 달리 고유한 인덱스로 시작하지 않습니다.</translation>
    </message>
    <message>
        <source>This is not a text file with one label on each line.</source>
        <translation>한 줄에 레이블이 하나씩 있는 텍스트 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>The file holds no labels.</source>
        <translation>파일에 레이블이 없습니다.</translation>
    </message>
    <message>
        <source>There are %1 labels for %2 classes, so names may be shifted. Check for a title line or a missing background class.</source>
        <translation>클래스는 %2개인데 레이블이 %1개여서 이름이 밀렸을 수 있습니다. 제목 줄이 있거나 배경 클래스가 빠지지 않았는지 확인하세요.</translation>
    </message>
    <message>
        <source>Some labels are not valid UTF-8. Save the file as UTF-8.</source>
        <translation>일부 레이블이 올바른 UTF-8이 아닙니다. 파일을 UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>%1 cannot be run: %2</source>
        <translation>%1을(를) 실행할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>There is no signature &quot;%1&quot;: the model has none.</source>
        <translation>&quot;%1&quot; 시그니처가 없습니다. 이 모델에는 시그니처가 없습니다.</translation>
    </message>
    <message>
        <source>There is no signature &quot;%1&quot;. The model has: %2.</source>
        <translation>&quot;%1&quot; 시그니처가 없습니다. 모델의 시그니처: %2.</translation>
    </message>
    <message>
        <source>%1 holds no model that can be run.</source>
        <translation>%1에 실행할 수 있는 모델이 없습니다.</translation>
    </message>
    <message>
        <source>A package has no signatures: it runs as its MANIFEST wires it.</source>
        <translation>패키지에는 시그니처가 없습니다. MANIFEST에 연결된 대로 실행됩니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an item or a range of items, such as 3 or 3..7.</source>
        <translation>&quot;%1&quot;은(는) 3이나 3..7 같은 샘플 번호 또는 범위가 아닙니다.</translation>
    </message>
    <message>
        <source>Items %1 to %2 cannot be run: the inputs have items 0 to %3.</source>
        <translation>%1~%2번 샘플을 실행할 수 없습니다. 입력에는 0~%3번 샘플만 있습니다.</translation>
    </message>
    <message>
        <source>An override takes one tensor, but this is a feed of %1 items.</source>
        <translation>재정의에는 텐서 하나가 필요한데 이것은 샘플 %1개의 피드입니다.</translation>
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
        <translation>&quot;%1&quot;은(는) 반복할 때마다 형상이 달라져 저장하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 scales do not fit the shape %2.</source>
        <translation>스케일 %1개는 형상 %2에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Elements of type %1 are not numbers.</source>
        <translation>%1 타입의 원소는 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>Values cannot be converted to %1.</source>
        <translation>값을 %1 타입으로 변환할 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of type %2.</source>
        <translation>&quot;%1&quot;은(는) %2 타입의 값이 아닙니다.</translation>
    </message>
    <message>
        <source>Item %1 is %2 but item 0 is %3, so the feed cannot be taken as one tensor.</source>
        <translation>%1번 샘플은 %2인데 0번 샘플은 %3이어서 피드를 텐서 하나로 다룰 수 없습니다.</translation>
    </message>
    <message>
        <source>A scalar has no axis to step along.</source>
        <translation>스칼라에는 넘겨 볼 축이 없습니다.</translation>
    </message>
    <message>
        <source>GGML blocks hold neither NaN and infinity, nor values whose scale is past float16.</source>
        <translation>GGML 블록에는 NaN, 무한대, 스케일이 float16을 넘는 값을 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>GGML blocks hold 32 values each, which the shape %1 does not fill.</source>
        <translation>GGML 블록에는 값이 32개씩 들어가는데 형상 %1(으)로는 채워지지 않습니다.</translation>
    </message>
    <message>
        <source>The shape %1 has a negative dimension.</source>
        <translation>형상 %1에 음수 차원이 있습니다.</translation>
    </message>
    <message>
        <source>The slice is not inside the shape %1.</source>
        <translation>슬라이스가 형상 %1 안에 있지 않습니다.</translation>
    </message>
    <message>
        <source>This %1 tensor has no values to read.</source>
        <translation>이 %1 텐서에는 읽을 값이 없습니다.</translation>
    </message>
    <message>
        <source>%1 elements from position %2 are not inside the shape %3.</source>
        <translation>위치 %2부터의 원소 %1개가 형상 %3 안에 있지 않습니다.</translation>
    </message>
    <message>
        <source>This tensor does not hold strings.</source>
        <translation>이 텐서는 문자열 텐서가 아닙니다.</translation>
    </message>
    <message>
        <source>The shape %1 has %2 elements, but %3 has %4.</source>
        <translation>형상 %1의 원소는 %2개인데 %3의 원소는 %4개입니다.</translation>
    </message>
    <message>
        <source>The shape %1 has no axis %2.</source>
        <translation>형상 %1에는 %2번 축이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not an order of the axes of %2.</source>
        <translation>%1은(는) %2의 축 순서가 아닙니다.</translation>
    </message>
    <message>
        <source>%1, or %2% of the peak</source>
        <translation>%1, 최대치의 %2%</translation>
    </message>
    <message>
        <source>%1, or %2% of the graph&apos;s</source>
        <translation>%1, 그래프 전체의 %2%</translation>
    </message>
    <message>
        <source>All activations that are alive while the node runs</source>
        <translation>노드가 실행되는 동안 메모리에 있는 모든 활성값</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>실행 취소 중</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>다시 실행 중</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>읽을 수 없음</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>활성값</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>마지막 실행</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>일치하는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ~ %2</translation>
    </message>
    <message>
        <source>main graph</source>
        <translation>메인 그래프</translation>
    </message>
    <message>
        <source>not declared</source>
        <translation>선언되지 않음</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>그 외</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>블록</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>축</translation>
    </message>
    <message>
        <source>all 0</source>
        <translation>모두 0</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>제로 포인트</translation>
    </message>
    <message>
        <source>Real range</source>
        <translation>실수 범위</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>스칼라</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>원소 수</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>feed</source>
        <translation>피드</translation>
    </message>
    <message>
        <source>group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>blob</source>
        <translation>블롭</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>읽을 수 없음</translation>
    </message>
    <message>
        <source>General</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Same executable</source>
        <translation>같은 실행 파일</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>변수</translation>
    </message>
    <message>
        <source>Defined in</source>
        <translation>정의 위치</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>인덱스</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>데이터</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Used inside its subgraphs</source>
        <translation>서브그래프 안에서 사용</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>도메인</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>호출하는 노드</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>With all subgraphs</source>
        <translation>모든 서브그래프 포함</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>graph %1 of %2</source>
        <translation>%2의 그래프 %1</translation>
    </message>
    <message>
        <source>model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>올바른 정규식이 아닙니다: %1.</translation>
    </message>
    <message>
        <source>Row %1 of the pasted block has %2 cells, but the first has %3.</source>
        <translation>붙여넣은 블록의 %1행은 셀이 %2개인데 첫 행은 %3개입니다.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 여는 중</translation>
    </message>
    <message>
        <source>%1 has not been saved yet.</source>
        <translation>%1은(는) 아직 저장되지 않았습니다.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>검색 중</translation>
    </message>
    <message>
        <source>No open file has a node or tensor &quot;%1&quot;.</source>
        <translation>열린 파일에 &quot;%1&quot; 노드나 텐서가 없습니다.</translation>
    </message>
    <message>
        <source>The file that this was read from is no longer at hand.</source>
        <translation>이것을 읽어 온 파일에 더 이상 접근할 수 없습니다.</translation>
    </message>
    <message>
        <source>The format &quot;%1&quot; cannot be saved.</source>
        <translation>&quot;%1&quot; 형식은 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>the numpy type %1 of &quot;%2&quot;</source>
        <translation>&quot;%2&quot;의 numpy 타입 %1</translation>
    </message>
    <message>
        <source>the big-endian byte order of &quot;%1&quot;</source>
        <translation>&quot;%1&quot;의 빅 엔디언 바이트 순서</translation>
    </message>
    <message>
        <source>the Fortran order of &quot;%1&quot;</source>
        <translation>&quot;%1&quot;의 Fortran 순서</translation>
    </message>
    <message>
        <source>the zip archive&apos;s comments</source>
        <translation>zip 아카이브의 주석</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot;, since the tensor is named after its file</source>
        <translation>이름 &quot;%1&quot;(텐서 이름은 파일 이름을 따름)</translation>
    </message>
    <message>
        <source>the table&apos;s titles, comments and columns of text</source>
        <translation>표의 제목, 주석, 텍스트 열</translation>
    </message>
    <message>
        <source>the file&apos;s own separators, line ends or way of writing numbers</source>
        <translation>파일 고유의 구분자, 줄 끝 문자, 숫자 표기 방식</translation>
    </message>
    <message>
        <source>the shape %1, since a table has only rows and columns</source>
        <translation>형상 %1(표에는 행과 열만 있음)</translation>
    </message>
    <message>
        <source>the scales of &quot;%1&quot;</source>
        <translation>&quot;%1&quot;의 스케일</translation>
    </message>
    <message>
        <source>any references to &quot;%1&quot;, which is stored anew</source>
        <translation>새로 저장되는 &quot;%1&quot;에 대한 모든 참조</translation>
    </message>
    <message>
        <source>the fixed width of the strings in &quot;%1&quot;</source>
        <translation>&quot;%1&quot;에 든 문자열의 고정 너비</translation>
    </message>
    <message>
        <source>the fill value of &quot;%1&quot;</source>
        <translation>&quot;%1&quot;의 채움값</translation>
    </message>
    <message>
        <source>the %1 filter of &quot;%2&quot;</source>
        <translation>&quot;%2&quot;의 %1 필터</translation>
    </message>
    <message>
        <source>the names of the numbers in &quot;%1&quot;</source>
        <translation>&quot;%1&quot;에 든 숫자의 이름</translation>
    </message>
    <message>
        <source>the links between &quot;%1&quot; and its dimension scales</source>
        <translation>&quot;%1&quot; 및 그 차원 스케일 사이의 연결</translation>
    </message>
    <message>
        <source>the damaged end of the file</source>
        <translation>파일의 손상된 끝부분</translation>
    </message>
    <message>
        <source>the fields of &quot;%1&quot; that are newer than Netloupe</source>
        <translation>&quot;%1&quot;에서 Netloupe보다 새로운 필드</translation>
    </message>
    <message>
        <source>A PopEF file needs at least one blob.</source>
        <translation>PopEF 파일에는 블롭이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>%1: This is not a regular file.</source>
        <translation>%1: 일반 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads outside the folder, so it is not read.</source>
        <translation>&quot;%1&quot;은(는) 폴더 밖을 가리키므로 읽지 않습니다.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is missing.</source>
        <translation>&quot;%1&quot; 파일이 없습니다.</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>폴더를 만들 수 없습니다</translation>
    </message>
    <message>
        <source>The compressed data is damaged or cut short after %1 bytes.</source>
        <translation>압축된 데이터가 %1바이트 뒤에서 손상되었거나 잘렸습니다.</translation>
    </message>
    <message>
        <source>%1 compressed bytes cannot hold the %2 bytes that they claim.</source>
        <translation>압축된 %1바이트에는 명시된 %2바이트가 들어 있을 수 없습니다.</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>읽기 전용입니다</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>파일을 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Strings are not numbers.</source>
        <translation>문자열은 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 needs %2 bytes, but there are only %3. The file may be cut short.</source>
        <translation>%1에는 %2바이트가 필요한데 %3바이트뿐입니다. 파일이 잘렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>The file has %1, but text of this kind is read up to %2.</source>
        <translation>파일 크기가 %1인데 이런 종류의 텍스트는 %2까지만 읽습니다.</translation>
    </message>
    <message>
        <source>The data is damaged or cut short: %1 does not lie within its %2 bytes.</source>
        <translation>데이터가 손상되었거나 잘렸습니다. %1이(가) %2바이트 안에 있지 않습니다.</translation>
    </message>
    <message>
        <source>The model&apos;s tables and options would pass 2 GiB.</source>
        <translation>모델의 테이블과 옵션이 2 GiB를 넘게 됩니다.</translation>
    </message>
    <message>
        <source>That format has no %1.</source>
        <translation>그 형식에는 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Its values are stored in other files, which are not followed.</source>
        <translation>값이 다른 파일에 저장되어 있으며, 그 파일은 읽지 않습니다.</translation>
    </message>
    <message>
        <source>It needs the HDF5 filter &quot;%1&quot; (number %2), which is not installed. HDF5_PLUGIN_PATH names the folder of filters.</source>
        <translation>HDF5 필터 &quot;%1&quot;(%2번)이 필요하지만 설치되어 있지 않습니다. 필터 폴더는 HDF5_PLUGIN_PATH로 지정합니다.</translation>
    </message>
    <message>
        <source>ONE, raw records</source>
        <translation>ONE, 원시 레코드</translation>
    </message>
    <message>
        <source>The records are not numbered from 0 without gaps, which ONE&apos;s tools need.</source>
        <translation>레코드 번호가 0부터 빠짐없이 이어지지 않습니다. ONE의 도구는 이를 요구합니다.</translation>
    </message>
    <message>
        <source>This is not an HDF5 file: it lacks the signature.</source>
        <translation>HDF5 파일이 아닙니다. 시그니처가 없습니다.</translation>
    </message>
    <message>
        <source>It is a link to %1, and links to other files are not followed.</source>
        <translation>%1에 대한 링크이며, 다른 파일로 가는 링크는 따라가지 않습니다.</translation>
    </message>
    <message>
        <source>It is a link to %1, which leads to nothing in this file.</source>
        <translation>%1에 대한 링크인데 이 파일에 그 대상이 없습니다.</translation>
    </message>
    <message>
        <source>An HDF5 string cannot hold a zero byte. Write an npz file instead.</source>
        <translation>HDF5 문자열에는 널 바이트를 담을 수 없습니다. 대신 npz 파일로 저장하세요.</translation>
    </message>
    <message>
        <source>The positions would shift: %1</source>
        <translation>위치가 밀리게 됩니다: %1</translation>
    </message>
    <message>
        <source>HDF5 reports: %1.</source>
        <translation>HDF5 오류: %1.</translation>
    </message>
    <message>
        <source>It is damaged, or in a format newer than HDF5 %1.%2; h5py writes an older one unless it is given libver.</source>
        <translation>손상되었거나 HDF5 %1.%2보다 새로운 형식입니다. h5py는 libver를 지정하지 않으면 이전 형식으로 저장합니다.</translation>
    </message>
    <message>
        <source>Lists of variable length are not read.</source>
        <translation>가변 길이 목록은 읽지 않습니다.</translation>
    </message>
    <message>
        <source>References to other objects are not read.</source>
        <translation>다른 객체에 대한 참조는 읽지 않습니다.</translation>
    </message>
    <message>
        <source>This HDF5 type is not read.</source>
        <translation>이 HDF5 타입은 읽지 않습니다.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, BMP, GIF, TIFF, WebP or PNM image.</source>
        <translation>PNG, JPEG, BMP, GIF, TIFF, WebP, PNM 이미지가 아닙니다.</translation>
    </message>
    <message>
        <source>The image is damaged or cut short.</source>
        <translation>이미지가 손상되었거나 잘렸습니다.</translation>
    </message>
    <message>
        <source>The image has another size than its header says.</source>
        <translation>이미지 크기가 헤더에 적힌 것과 다릅니다.</translation>
    </message>
    <message>
        <source>The folder holds neither images nor the metadata/MANIFEST of an nnpackage.</source>
        <translation>폴더에 이미지도 nnpackage의 metadata/MANIFEST도 없습니다.</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1</source>
        <translation>올바른 JSON이 아닙니다: %1</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>JSON 객체가 아닙니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a single string, but onert reads only an array.</source>
        <translation>&quot;%1&quot;이(가) 단일 문자열인데 onert는 배열만 읽습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an array of strings.</source>
        <translation>&quot;%1&quot;은(는) 문자열 배열이어야 합니다.</translation>
    </message>
    <message>
        <source>It lists no models under the key &quot;models&quot;.</source>
        <translation>&quot;models&quot; 키에 나열된 모델이 없습니다.</translation>
    </message>
    <message>
        <source>&quot;model-connect&quot; must be an array of objects with &quot;from&quot; and &quot;to&quot;.</source>
        <translation>&quot;model-connect&quot;는 &quot;from&quot;과 &quot;to&quot;가 있는 객체의 배열이어야 합니다.</translation>
    </message>
    <message>
        <source>(more files are not listed)</source>
        <translation>(나머지 파일은 표시하지 않음)</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>%1: The model is %2, but onert would load it as &quot;%3&quot;.</source>
        <translation>%1: %2 모델인데 onert는 &quot;%3&quot; 형식으로 불러옵니다.</translation>
    </message>
    <message>
        <source>Inside %1</source>
        <translation>%1 내부</translation>
    </message>
    <message>
        <source>An edge leads from the only model to itself.</source>
        <translation>엣지가 하나뿐인 모델에서 그 자신으로 이어집니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in &quot;%2&quot;: %3</source>
        <translation>&quot;%2&quot;의 &quot;%1&quot;: %3</translation>
    </message>
    <message>
        <source>It is not three numbers, as in model:subgraph:position.</source>
        <translation>모델:서브그래프:위치 형식의 숫자 세 개가 아닙니다.</translation>
    </message>
    <message>
        <source>There is no model %1; they count from 0.</source>
        <translation>%1번 모델이 없습니다. 번호는 0부터 셉니다.</translation>
    </message>
    <message>
        <source>%1 has no subgraph %2.</source>
        <translation>%1에는 %2번 서브그래프가 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no input %2.</source>
        <translation>%1에는 %2번 입력이 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no output %2.</source>
        <translation>%1에는 %2번 출력이 없습니다.</translation>
    </message>
    <message>
        <source>The archive holds several packages: %1. Unpack it and open one.</source>
        <translation>아카이브에 패키지가 여러 개 있습니다: %1. 압축을 풀고 하나를 여세요.</translation>
    </message>
    <message>
        <source>This is not a zip archive: it does not start as one.</source>
        <translation>zip 아카이브가 아닙니다. 시작 부분이 다릅니다.</translation>
    </message>
    <message>
        <source>The model %1 is missing. Replace or remove it.</source>
        <translation>%1 모델이 없습니다. 교체하거나 제거하세요.</translation>
    </message>
    <message>
        <source>The stored test case no longer fits the package&apos;s inputs and outputs. Store it again.</source>
        <translation>저장된 테스트 케이스가 더 이상 패키지의 입출력과 맞지 않습니다. 다시 저장하세요.</translation>
    </message>
    <message>
        <source>A package needs at least one model.</source>
        <translation>패키지에는 모델이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>the comments in the MANIFEST</source>
        <translation>MANIFEST의 주석</translation>
    </message>
    <message>
        <source>The npy header has &quot;%1&quot; for a dimension.</source>
        <translation>npy 헤더의 차원 값이 &quot;%1&quot;입니다.</translation>
    </message>
    <message>
        <source>The npy header has a field without a type.</source>
        <translation>npy 헤더에 타입이 없는 필드가 있습니다.</translation>
    </message>
    <message>
        <source>The numpy type &quot;%1&quot; is not supported.</source>
        <translation>numpy &quot;%1&quot; 타입은 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>This is not an npy file: it does not start as one.</source>
        <translation>npy 파일이 아닙니다. 시작 부분이 다릅니다.</translation>
    </message>
    <message>
        <source>Version %1 of the npy format is not supported.</source>
        <translation>npy 형식 %1 버전은 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>It holds pickled Python objects, which are never loaded because that can run code.</source>
        <translation>피클된 Python 객체가 들어 있습니다. 코드가 실행될 수 있어 불러오지 않습니다.</translation>
    </message>
    <message>
        <source>The file is cut short: the shape %1 needs %2 elements, but there are only %3.</source>
        <translation>파일이 잘렸습니다. 형상 %1에는 원소 %2개가 필요한데 %3개뿐입니다.</translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation>NumPy 배열</translation>
    </message>
    <message>
        <source>This zip archive holds neither npy arrays nor the metadata/MANIFEST of an nnpackage.</source>
        <translation>이 zip 아카이브에는 npy 배열도 nnpackage의 metadata/MANIFEST도 없습니다.</translation>
    </message>
    <message>
        <source>The npy header is damaged at character %1.</source>
        <translation>npy 헤더가 %1번째 문자에서 손상되었습니다.</translation>
    </message>
    <message>
        <source>The npy header has no &quot;%1&quot;.</source>
        <translation>npy 헤더에 &quot;%1&quot; 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Tensor &quot;%1&quot;: %2</source>
        <translation>텐서 &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>Node %1 of &quot;%2&quot;: %3</source>
        <translation>&quot;%2&quot;의 노드 %1: %3</translation>
    </message>
    <message>
        <source>The file has changed since it was opened. Reload it.</source>
        <translation>파일을 연 뒤에 내용이 바뀌었습니다. 다시 불러오세요.</translation>
    </message>
    <message>
        <source>The attribute &quot;%1&quot; holds a graph where none is expected.</source>
        <translation>&quot;%1&quot; 속성에 있어서는 안 될 그래프가 들어 있습니다.</translation>
    </message>
    <message>
        <source>ONNX metadata must be UTF-8 text, and &quot;%1&quot; is not.</source>
        <translation>ONNX 메타데이터는 UTF-8 텍스트여야 하는데 &quot;%1&quot;은(는) 그렇지 않습니다.</translation>
    </message>
    <message>
        <source>An ONNX file holds less than 2 GiB, but this one would have %1. Move the weights to external data.</source>
        <translation>ONNX 파일은 2 GiB 미만이어야 하는데 이 파일은 %1이(가) 됩니다. 가중치를 외부 데이터로 옮기세요.</translation>
    </message>
    <message>
        <source>An ONNX model has one main graph, but this file has %1.</source>
        <translation>ONNX 모델의 메인 그래프는 하나인데 이 파일에는 %1개가 있습니다.</translation>
    </message>
    <message>
        <source>An ONNX file holds less than 2 GiB, but this one has %1. Larger models need external data.</source>
        <translation>ONNX 파일은 2 GiB 미만이어야 하는데 이 파일은 %1입니다. 더 큰 모델에는 외부 데이터가 필요합니다.</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX 모델</translation>
    </message>
    <message>
        <source>An edited model must be saved before it can be run.</source>
        <translation>편집한 모델은 저장해야 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>the link to training_info, which is kept as it is and may no longer fit the graph</source>
        <translation>training_info와의 연결(그대로 유지되지만 그래프와 맞지 않을 수 있음)</translation>
    </message>
    <message>
        <source>the bytes of tensor names that are not UTF-8</source>
        <translation>UTF-8이 아닌 텐서 이름의 바이트</translation>
    </message>
    <message>
        <source>The attribute &quot;%1&quot; cannot be set from text.</source>
        <translation>&quot;%1&quot; 속성은 텍스트로 설정할 수 없습니다.</translation>
    </message>
    <message>
        <source>The model&apos;s opsets have no operator &quot;%1&quot; that can be inserted.</source>
        <translation>모델의 opset에는 삽입할 수 있는 &quot;%1&quot; 연산자가 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no attributes that can be set.</source>
        <translation>%1에는 설정할 수 있는 속성이 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no attribute &quot;%2&quot; that can be set. It has: %3.</source>
        <translation>%1에는 설정할 수 있는 &quot;%2&quot; 속성이 없습니다. 사용할 수 있는 속성: %3.</translation>
    </message>
    <message>
        <source>It has no data type.</source>
        <translation>데이터 타입이 없습니다.</translation>
    </message>
    <message>
        <source>This is not an ONNX TensorProto, or it is cut short. Other kinds of .pb file, such as TensorFlow graphs and ONNX sequences, are not read.</source>
        <translation>ONNX TensorProto가 아니거나 잘렸습니다. TensorFlow 그래프나 ONNX 시퀀스 같은 다른 .pb 파일은 읽지 않습니다.</translation>
    </message>
    <message>
        <source>A .pb file holds less than 2 GiB, but the tensor has %1.</source>
        <translation>.pb 파일은 2 GiB 미만이어야 하는데 텐서가 %1입니다.</translation>
    </message>
    <message>
        <source>ONNX tensor</source>
        <translation>ONNX 텐서</translation>
    </message>
    <message>
        <source>The number of stored values does not fit %1.</source>
        <translation>저장된 값의 개수가 %1에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Index %1 of the sparse tensor is out of order or outside %2.</source>
        <translation>희소 텐서의 인덱스 %1이(가) 순서에 어긋나거나 %2 밖에 있습니다.</translation>
    </message>
    <message>
        <source>Tensors in segments are not read.</source>
        <translation>세그먼트로 나뉜 텐서는 읽지 않습니다.</translation>
    </message>
    <message>
        <source>Its values are in &quot;%1&quot;, which a tensor inside another file cannot reach.</source>
        <translation>값이 &quot;%1&quot;에 있는데 다른 파일 안의 텐서는 그곳에 접근할 수 없습니다.</translation>
    </message>
    <message>
        <source>The ONNX data type %1 is unknown.</source>
        <translation>알 수 없는 ONNX 데이터 타입(%1)입니다.</translation>
    </message>
    <message>
        <source>%1 bytes of raw data do not fit %2.</source>
        <translation>원시 데이터 %1바이트는 %2에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The indices, %1, do not fit %2 values in %3.</source>
        <translation>인덱스(%1)가 %3의 값 %2개와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the file itself. Run &quot;git lfs pull&quot;.</source>
        <translation>실제 파일이 아니라 Git LFS 포인터입니다. &quot;git lfs pull&quot;을 실행하세요.</translation>
    </message>
    <message>
        <source>This is a web page. The download may have gone wrong.</source>
        <translation>웹 페이지입니다. 다운로드가 잘못되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>This is a gzip archive. Unpack it first.</source>
        <translation>gzip 아카이브입니다. 먼저 압축을 푸세요.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>파일이 비어 있습니다.</translation>
    </message>
    <message>
        <source>The file is in none of the formats that Netloupe reads: %1.</source>
        <translation>Netloupe가 읽을 수 있는 형식의 파일이 아닙니다: %1.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; has values only in a run; it is not a constant.</source>
        <translation>%1: &quot;%2&quot;은(는) 상수가 아니어서 실행할 때만 값이 있습니다.</translation>
    </message>
    <message>
        <source>%1: There is no tensor or blob &quot;%2&quot;. &quot;netloupe-cli info&quot; lists them.</source>
        <translation>%1: &quot;%2&quot; 텐서 또는 블롭이 없습니다. &quot;netloupe-cli info&quot;로 목록을 확인하세요.</translation>
    </message>
    <message>
        <source>%1: This names a tensor, but a whole file is needed.</source>
        <translation>%1: 텐서를 가리키고 있지만 파일 전체가 필요합니다.</translation>
    </message>
    <message>
        <source>This is not a blob.</source>
        <translation>블롭이 아닙니다.</translation>
    </message>
    <message>
        <source>A spec is for raw bytes and blobs; this has a type and shape of its own.</source>
        <translation>명세는 원시 바이트와 블롭에만 씁니다. 이것에는 이미 타입과 형상이 있습니다.</translation>
    </message>
    <message>
        <source>Its data type, number %1, is unknown.</source>
        <translation>알 수 없는 데이터 타입(%1번)입니다.</translation>
    </message>
    <message>
        <source>%1 needs %2 bytes, but the blob holds %3.</source>
        <translation>%1에는 %2바이트가 필요한데 블롭은 %3바이트입니다.</translation>
    </message>
    <message>
        <source>compressed, unknown codec</source>
        <translation>압축됨, 알 수 없는 코덱</translation>
    </message>
    <message>
        <source>An executable runs only on an IPU, with the Poplar version that built it.</source>
        <translation>실행 파일은 빌드에 쓴 Poplar 버전으로 IPU에서만 실행됩니다.</translation>
    </message>
    <message>
        <source>This is not a PopEF file: it does not start with a blob&apos;s header.</source>
        <translation>PopEF 파일이 아닙니다. 블롭 헤더로 시작하지 않습니다.</translation>
    </message>
    <message>
        <source>PopEF file</source>
        <translation>PopEF 파일</translation>
    </message>
    <message>
        <source>Raw bytes need a spec with a numeric type, such as 1,224,224,3,f32 or _,i16.</source>
        <translation>원시 바이트에는 1,224,224,3,f32나 _,i16처럼 숫자 타입이 있는 명세가 필요합니다.</translation>
    </message>
    <message>
        <source>%1 bytes are not a whole number of %2 elements.</source>
        <translation>%1바이트는 %2 원소의 크기로 나누어떨어지지 않습니다.</translation>
    </message>
    <message>
        <source>The temporary file %1 cannot be written: %2.</source>
        <translation>임시 파일 %1에 쓸 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; is not supported.</source>
        <translation>&quot;%1&quot; 타입은 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 needs %2 bytes, but its offsets are %3 and %4.</source>
        <translation>%1에는 %2바이트가 필요한데 오프셋이 %3, %4입니다.</translation>
    </message>
    <message>
        <source>This is not a safetensors file: it does not start with the length of a JSON header.</source>
        <translation>safetensors 파일이 아닙니다. JSON 헤더의 길이로 시작하지 않습니다.</translation>
    </message>
    <message>
        <source>The header is damaged at byte %1: %2.</source>
        <translation>헤더가 %1번째 바이트에서 손상되었습니다: %2.</translation>
    </message>
    <message>
        <source>The format keeps the key &quot;%1&quot; for itself.</source>
        <translation>&quot;%1&quot; 키는 이 형식의 예약어입니다.</translation>
    </message>
    <message>
        <source>Safetensors file</source>
        <translation>Safetensors 파일</translation>
    </message>
    <message>
        <source>Saving keeps the format, %1, but .%2 names another. Use &quot;convert&quot; to change it.</source>
        <translation>저장해도 %1 형식은 유지되는데 .%2 확장자는 다른 형식입니다. 형식을 바꾸려면 &quot;convert&quot;를 사용하세요.</translation>
    </message>
    <message>
        <source>Saving would lose %1. Use --force to save all the same.</source>
        <translation>저장하면 다음이 손실됩니다: %1. 그래도 저장하려면 --force를 사용하세요.</translation>
    </message>
    <message>
        <source>The sound cannot be read: %1</source>
        <translation>오디오를 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>The file is cut short: %1 of its %2 bytes are there.</source>
        <translation>파일이 잘렸습니다. %2바이트 중 %1바이트만 있습니다.</translation>
    </message>
    <message>
        <source>Line %1 has no value and is passed over, as is any other such line.</source>
        <translation>%1번째 줄은 값이 없어 건너뜁니다. 이런 줄은 모두 건너뜁니다.</translation>
    </message>
    <message>
        <source>Cells without a value are read as NaN: %1 in all, the first on line %2.</source>
        <translation>값이 없는 셀은 NaN으로 읽습니다. 모두 %1개이며 첫 번째는 %2번째 줄에 있습니다.</translation>
    </message>
    <message>
        <source>There is no table of numbers in this file.</source>
        <translation>이 파일에는 숫자 표가 없습니다.</translation>
    </message>
    <message>
        <source>Column %1 is left out, because it holds text such as &quot;%2&quot;.</source>
        <translation>%1번째 열은 &quot;%2&quot; 같은 텍스트가 있어 제외합니다.</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, but the table&apos;s rows have %3.</source>
        <translation>%1번째 줄은 셀이 %2개인데 표의 행은 셀이 %3개입니다.</translation>
    </message>
    <message>
        <source>Line %1, column %2: &quot;%3&quot; has another decimal mark than the numbers before it.</source>
        <translation>%1번째 줄, %2번째 열: &quot;%3&quot;의 소수점 기호가 앞의 숫자와 다릅니다.</translation>
    </message>
    <message>
        <source>Line %1, column %2: &quot;%3&quot; is not a number.</source>
        <translation>%1번째 줄, %2번째 열: &quot;%3&quot;은(는) 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>A text tensor starts with its shape and a numeric type, such as 2,3,f32.</source>
        <translation>텍스트 텐서는 2,3,f32처럼 형상과 숫자 타입으로 시작합니다.</translation>
    </message>
    <message>
        <source>A table has two axes, so the shape %1 is written as rows of %2.</source>
        <translation>표에는 축이 둘뿐이므로 형상 %1의 값을 한 행에 %2개씩 저장합니다.</translation>
    </message>
    <message>
        <source>Text tensor</source>
        <translation>텍스트 텐서</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 표</translation>
    </message>
    <message>
        <source>TSV table</source>
        <translation>TSV 표</translation>
    </message>
    <message>
        <source>There is no buffer %1; the model has %2.</source>
        <translation>%1번 버퍼가 없습니다. 모델의 버퍼는 %2개입니다.</translation>
    </message>
    <message>
        <source>The model does not say where external buffer %1 is.</source>
        <translation>모델에 외부 버퍼 %1의 위치가 적혀 있지 않습니다.</translation>
    </message>
    <message>
        <source>Its values in &quot;%1&quot; have the unknown packing &quot;%2&quot;.</source>
        <translation>&quot;%1&quot;에 있는 값의 패킹 방식(&quot;%2&quot;)을 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Its values are in &quot;%1&quot;, which a model inside another file cannot reach.</source>
        <translation>값이 &quot;%1&quot;에 있는데 다른 파일 안의 모델은 그곳에 접근할 수 없습니다.</translation>
    </message>
    <message>
        <source>The buffer holds %1 strings, but the shape needs %2.</source>
        <translation>버퍼에 문자열이 %1개 있는데 형상에는 %2개가 필요합니다.</translation>
    </message>
    <message>
        <source>The sparsity parameters do not fit the shape or the stored values.</source>
        <translation>희소성 파라미터가 형상이나 저장된 값과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The table is cut short.</source>
        <translation>테이블이 잘렸습니다.</translation>
    </message>
    <message>
        <source>%1 bytes follow the table&apos;s last entry.</source>
        <translation>테이블의 마지막 항목 뒤에 %1바이트가 더 있습니다.</translation>
    </message>
    <message>
        <source>Attached files</source>
        <translation>첨부 파일</translation>
    </message>
    <message>
        <source>Metadata &quot;%1&quot;</source>
        <translation>메타데이터 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>It lacks the identifier M001.</source>
        <translation>식별자 M001이 없습니다.</translation>
    </message>
    <message>
        <source>The operator %1 is newer than this version of Netloupe.</source>
        <translation>%1 연산자는 이 버전의 Netloupe보다 새로운 것입니다.</translation>
    </message>
    <message>
        <source>The model has no subgraph.</source>
        <translation>모델에 서브그래프가 없습니다.</translation>
    </message>
    <message>
        <source>There is no operator code %1; the model has %2.</source>
        <translation>%1번 연산자 코드가 없습니다. 모델의 연산자 코드는 %2개입니다.</translation>
    </message>
    <message>
        <source>%1 is %2, but there is no such subgraph.</source>
        <translation>%1 값이 %2인데 그런 서브그래프는 없습니다.</translation>
    </message>
    <message>
        <source>Its %1 include tensor %2, which does not exist.</source>
        <translation>%1 목록에 존재하지 않는 %2번 텐서가 있습니다.</translation>
    </message>
    <message>
        <source>The signature &quot;%1&quot; names a subgraph or tensor that does not exist.</source>
        <translation>&quot;%1&quot; 시그니처가 존재하지 않는 서브그래프나 텐서를 가리킵니다.</translation>
    </message>
    <message>
        <source>Subgraph %1</source>
        <translation>서브그래프 %1</translation>
    </message>
    <message>
        <source>Node %1 of subgraph %2</source>
        <translation>서브그래프 %2의 노드 %1</translation>
    </message>
    <message>
        <source>This is not a TFLite or circle model: it lacks the identifier TFL3 or CIR0.</source>
        <translation>TFLite 또는 circle 모델이 아닙니다. 식별자 TFL3이나 CIR0이 없습니다.</translation>
    </message>
    <message>
        <source>Its type, number %1, is unknown.</source>
        <translation>알 수 없는 타입(%1번)입니다.</translation>
    </message>
    <message>
        <source>The scales are not applied.</source>
        <translation>스케일을 적용하지 않습니다.</translation>
    </message>
    <message>
        <source>Its values are compressed, by a method that is not published.</source>
        <translation>값이 공개되지 않은 방식으로 압축되어 있습니다.</translation>
    </message>
    <message>
        <source>Values of type %1 cannot be read.</source>
        <translation>%1 타입의 값은 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Its buffer has %1 bytes, but %2 needs only %3.</source>
        <translation>버퍼는 %1바이트인데 %2에는 %3바이트만 필요합니다.</translation>
    </message>
    <message>
        <source>It has %1 scales but %2 zero points.</source>
        <translation>스케일은 %1개인데 제로 포인트는 %2개입니다.</translation>
    </message>
    <message>
        <source>It has a scale but no zero point, which is taken as 0.</source>
        <translation>스케일은 있지만 제로 포인트가 없어 0으로 간주합니다.</translation>
    </message>
    <message>
        <source>Its %1 scales do not fit axis %2 of the shape %3.</source>
        <translation>스케일 %1개가 형상 %3의 %2번 축에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Its %1 scales are said to lie along axis %2 of the shape %3; they are read along axis %4.</source>
        <translation>스케일 %1개가 형상 %3의 %2번 축 방향이라고 되어 있지만 %4번 축 방향으로 읽습니다.</translation>
    </message>
    <message>
        <source>Tensor %1 is not a constant with a value for each of its %2 blocks.</source>
        <translation>%1번 텐서는 블록 %2개마다 값이 하나씩 있는 상수가 아닙니다.</translation>
    </message>
    <message>
        <source>Tensor %1 &quot;%2&quot;: %3</source>
        <translation>텐서 %1 &quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>fields of %1 that are newer than this version of Netloupe</source>
        <translation>%1에서 이 버전의 Netloupe보다 새로운 필드</translation>
    </message>
    <message>
        <source>The shape %1 has a dimension past 32 bits.</source>
        <translation>형상 %1에 32비트를 넘는 차원이 있습니다.</translation>
    </message>
    <message>
        <source>the metadata %1, which describes the graph as it was</source>
        <translation>이전 그래프를 설명하는 메타데이터 %1</translation>
    </message>
    <message>
        <source>the deprecated mark that channels come first</source>
        <translation>채널이 먼저 온다는 폐기된 표시</translation>
    </message>
    <message>
        <source>There is no built-in operator &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 내장 연산자가 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no option &quot;%2&quot;, and no other.%3</source>
        <translation>%1에는 &quot;%2&quot; 옵션이 없으며 다른 옵션도 없습니다.%3</translation>
    </message>
    <message>
        <source>%1 has no option &quot;%2&quot;. It has: %3.</source>
        <translation>%1에는 &quot;%2&quot; 옵션이 없습니다. 사용할 수 있는 옵션: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; cannot be changed: it is stored with bytes or tables that cannot be typed.</source>
        <translation>&quot;%1&quot; 옵션은 직접 입력할 수 없는 바이트나 테이블과 함께 저장되어 있어 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 does not use the option &quot;%2&quot;.</source>
        <translation>%1에서는 &quot;%2&quot; 옵션을 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>The attached files are in a zip64 archive, which cannot be moved.</source>
        <translation>첨부 파일이 zip64 아카이브에 있어 옮길 수 없습니다.</translation>
    </message>
    <message>
        <source>The model&apos;s compiled code cannot be moved.</source>
        <translation>모델의 컴파일된 코드는 옮길 수 없습니다.</translation>
    </message>
    <message>
        <source>Values of type %1 cannot be written.</source>
        <translation>%1 타입의 값은 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>The attached files would lie past 4 GiB, where their archive cannot reach.</source>
        <translation>첨부 파일이 아카이브가 가리킬 수 없는 4 GiB 너머에 놓이게 됩니다.</translation>
    </message>
    <message>
        <source>%1 cannot be stored sparse.</source>
        <translation>%1은(는) 희소 형식으로 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>The extension names no format that can be written. Use one of %1.</source>
        <translation>저장할 수 있는 형식의 확장자가 아닙니다. %1 중 하나를 사용하세요.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is empty or used twice, so it is written as &quot;%2&quot;.</source>
        <translation>&quot;%1&quot; 키가 비어 있거나 중복되어 &quot;%2&quot; 키로 저장합니다.</translation>
    </message>
    <message>
        <source>There is nothing to write.</source>
        <translation>저장할 내용이 없습니다.</translation>
    </message>
    <message>
        <source>This format holds one tensor, but there are %1. Choose one, such as &quot;%2&quot;, or write an npz file.</source>
        <translation>이 형식에는 텐서가 하나만 들어가는데 %1개가 있습니다. &quot;%2&quot;처럼 하나를 고르거나 npz 파일로 저장하세요.</translation>
    </message>
    <message>
        <source>The zip archive is damaged or cut short.</source>
        <translation>zip 아카이브가 손상되었거나 잘렸습니다.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; is damaged: its checksum is wrong.</source>
        <translation>&quot;%1&quot; 멤버가 손상되었습니다. 체크섬이 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; is encrypted.</source>
        <translation>&quot;%1&quot; 멤버가 암호화되어 있습니다.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; is compressed by method %2; only stored and deflated members are read.</source>
        <translation>&quot;%1&quot; 멤버가 %2번 방식으로 압축되어 있습니다. 무압축과 deflate 멤버만 읽습니다.</translation>
    </message>
    <message>
        <source>The name &quot;%1…&quot; is too long for a zip archive.</source>
        <translation>&quot;%1…&quot; 이름은 zip 아카이브에 넣기에 너무 깁니다.</translation>
    </message>
    <message>
        <source>The input has no channels.</source>
        <translation>입력에 채널이 없습니다.</translation>
    </message>
    <message>
        <source>A channel has too many weights: %1.</source>
        <translation>한 채널의 가중치가 너무 많습니다: %1.</translation>
    </message>
    <message>
        <source>The tensors&apos; scales give a factor of %1.</source>
        <translation>텐서의 스케일로 계산한 배율이 %1입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the shape %2, so there is nothing to sum.</source>
        <translation>&quot;%1&quot;의 형상이 %2이어서 합산할 것이 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the scale %2, but a scale must be positive.</source>
        <translation>&quot;%1&quot;의 스케일이 %2인데 스케일은 양수여야 합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the zero point %2, which its type cannot hold.</source>
        <translation>&quot;%1&quot;의 제로 포인트(%2)는 해당 타입으로 표현할 수 없습니다.</translation>
    </message>
    <message>
        <source>There is no fused activation with the number %1.</source>
        <translation>번호가 %1인 융합 활성화 함수는 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs one scale and zero point, but has %2.</source>
        <translation>&quot;%1&quot;에는 스케일과 제로 포인트가 하나 필요한데 %2개가 있습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 scales for %3 channels.</source>
        <translation>&quot;%1&quot;의 채널은 %3개인데 스케일이 %2개입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the shape %2, but a sequence cannot be empty.</source>
        <translation>&quot;%1&quot;의 형상이 %2인데 시퀀스는 비어 있을 수 없습니다.</translation>
    </message>
    <message>
        <source>The number of outputs is %1, but must be %2.</source>
        <translation>출력이 %1개인데 필요한 개수는 %2입니다.</translation>
    </message>
    <message>
        <source>The shapes %1 and %2 cannot be broadcast together.</source>
        <translation>형상 %1, %2은(는) 함께 브로드캐스트할 수 없습니다.</translation>
    </message>
    <message>
        <source>The shape %1 cannot be broadcast to %2.</source>
        <translation>형상 %1에서 %2(으)로 브로드캐스트할 수 없습니다.</translation>
    </message>
    <message>
        <source>There is no padding with the number %1.</source>
        <translation>번호가 %1인 패딩은 없습니다.</translation>
    </message>
    <message>
        <source>A window cannot have the size %1.</source>
        <translation>윈도 크기는 %1일 수 없습니다.</translation>
    </message>
    <message>
        <source>A window of size %1 does not fit an axis of size %2.</source>
        <translation>크기가 %1인 윈도는 크기가 %2인 축에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>Its input &quot;%1&quot; is not a constant, and no earlier node computes it.</source>
        <translation>입력 &quot;%1&quot;은(는) 상수가 아니며 이를 계산하는 앞선 노드도 없습니다.</translation>
    </message>
    <message>
        <source>Its output &quot;%1&quot; already has values from elsewhere.</source>
        <translation>출력 &quot;%1&quot;에 이미 다른 곳에서 온 값이 있습니다.</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>노드 %1</translation>
    </message>
    <message>
        <source>Netloupe cannot run this operator.</source>
        <translation>Netloupe는 이 연산자를 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>The number of inputs is %1, but must be %2.</source>
        <translation>입력이 %1개인데 필요한 개수는 %2입니다.</translation>
    </message>
    <message>
        <source>Subgraph %1 calls itself.</source>
        <translation>%1번 서브그래프가 자신을 호출합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not finite (NaN: %2, infinite: %3, of %4 values).</source>
        <translation>&quot;%1&quot;에 유한하지 않은 값이 있습니다(값 %4개 중 NaN: %2, 무한대: %3).</translation>
    </message>
    <message>
        <source>No node computes the output &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 출력을 계산하는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Input %1 is missing.</source>
        <translation>%1번 입력이 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the operator&apos;s state, so it must be a variable.</source>
        <translation>&quot;%1&quot;은(는) 연산자의 상태를 담으므로 변수여야 합니다.</translation>
    </message>
    <message>
        <source>Output %1 is missing.</source>
        <translation>%1번 출력이 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is declared as %2, but the operator gives %3.</source>
        <translation>&quot;%1&quot;의 선언은 %2인데 연산자의 결과는 %3입니다.</translation>
    </message>
    <message>
        <source>Intermediate tensor %1 is missing.</source>
        <translation>%1번 중간 텐서가 없습니다.</translation>
    </message>
    <message>
        <source>The option %1 is %2, which is out of range.</source>
        <translation>%1 옵션의 값(%2)이 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>The option %1 is %2, but must be at least 1.</source>
        <translation>%1 옵션이 %2인데 1 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the type %2, where the operator takes %3.</source>
        <translation>&quot;%1&quot;의 타입이 %2인데 연산자가 받는 타입은 %3입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the shape %2, but needs a rank of at least %3.</source>
        <translation>&quot;%1&quot;의 형상이 %2인데 랭크가 %3 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the shape %2, but needs a rank of at most %3.</source>
        <translation>&quot;%1&quot;의 형상이 %2인데 랭크가 %3 이하여야 합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the shape %2, but must have %3.</source>
        <translation>&quot;%1&quot;의 형상이 %2인데 필요한 형상은 %3입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the shape %2, but its number of values must be %3.</source>
        <translation>&quot;%1&quot;의 형상이 %2인데 값이 %3개여야 합니다.</translation>
    </message>
    <message>
        <source>There is no axis %1 in a tensor of rank %2.</source>
        <translation>랭크가 %2인 텐서에는 %1번 축이 없습니다.</translation>
    </message>
    <message>
        <source>The index %1 is outside an axis of size %2.</source>
        <translation>인덱스 %1이(가) 크기가 %2인 축을 벗어납니다.</translation>
    </message>
    <message>
        <source>There is no subgraph %1.</source>
        <translation>%1번 서브그래프가 없습니다.</translation>
    </message>
    <message>
        <source>There is no variable with the handle %1.</source>
        <translation>핸들이 %1인 변수가 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a zero, by which integers cannot be divided.</source>
        <translation>&quot;%1&quot;에 0이 있어 정수를 나눌 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a negative exponent, which integers cannot take.</source>
        <translation>&quot;%1&quot;에 정수에는 쓸 수 없는 음의 지수가 있습니다.</translation>
    </message>
    <message>
        <source>Subgraph %1 has %2 inputs and %3 outputs, but must have %4 and %5.</source>
        <translation>%1번 서브그래프의 입력은 %2개, 출력은 %3개인데 각각 %4개, %5개여야 합니다.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is read before anything was assigned to it.</source>
        <translation>&quot;%1&quot; 변수를 값이 할당되기 전에 읽습니다.</translation>
    </message>
    <message>
        <source>There is no grid of %1 bits from %2 to %3.</source>
        <translation>%2부터 %3까지의 %1비트 격자는 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>The shapes %1 and %2 do not share %3 batch axes before axis %4.</source>
        <translation>형상 %1, %2은(는) %4번 축 앞에서 배치 축 %3개를 공유하지 않습니다.</translation>
    </message>
    <message>
        <source>Axis %1 cannot be both the sequence and the batch.</source>
        <translation>%1번 축이 시퀀스 축이면서 배치 축일 수는 없습니다.</translation>
    </message>
    <message>
        <source>There is no range from %1 to %2 in steps of %3.</source>
        <translation>%1부터 %2까지 간격이 %3인 범위는 없습니다.</translation>
    </message>
    <message>
        <source>Netloupe runs an integer LSTM with 5 or 12 intermediate tensors, but this one has %1.</source>
        <translation>Netloupe는 중간 텐서가 5개 또는 12개인 정수 LSTM을 실행하는데 이것은 %1개입니다.</translation>
    </message>
    <message>
        <source>The cell state has the scale %1, but needs a power of two from 2^-15 to 2^-9.</source>
        <translation>셀 상태의 스케일이 %1인데 2^-15부터 2^-9까지의 2의 거듭제곱이어야 합니다.</translation>
    </message>
    <message>
        <source>The cell state has the scale %1, but needs 2^-15.</source>
        <translation>셀 상태의 스케일이 %1인데 2^-15여야 합니다.</translation>
    </message>
    <message>
        <source>The custom options must have at least %1 bytes.</source>
        <translation>커스텀 옵션은 %1바이트 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>Weights of the shape %1 do not fit an input of the shape %2.</source>
        <translation>형상이 %1인 가중치는 형상이 %2인 입력에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>There is no weights format with the number %1.</source>
        <translation>번호가 %1인 가중치 형식은 없습니다.</translation>
    </message>
    <message>
        <source>Weights of the shape %1 cannot be shuffled in blocks of %2.</source>
        <translation>형상이 %1인 가중치는 %2 블록 단위로 셔플할 수 없습니다.</translation>
    </message>
    <message>
        <source>Matrices of the shapes %1 and %2 cannot be multiplied.</source>
        <translation>형상이 %1, %2인 행렬은 곱할 수 없습니다.</translation>
    </message>
    <message>
        <source>Weights of the shape %1 cannot give an output of the shape %2.</source>
        <translation>형상이 %1인 가중치로는 형상이 %2인 출력을 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>The stride is %1, but must be at least 1.</source>
        <translation>스트라이드가 %1인데 1 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>Only the mode GPT_NEOX can be run.</source>
        <translation>GPT_NEOX 모드만 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>The shape %1 needs an even last axis, and tables at least as long.</source>
        <translation>형상 %1의 마지막 축은 크기가 짝수여야 하고 테이블은 그 이상으로 길어야 합니다.</translation>
    </message>
    <message>
        <source>The strides and the window are %1, but each must be at least 1.</source>
        <translation>스트라이드와 윈도가 %1인데 각각 1 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>The shape %1 cannot be changed to %2.</source>
        <translation>형상 %1에서 %2(으)로 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Axis %1 of the shape %2 does not have the size 1.</source>
        <translation>형상 %2의 %1번 축은 크기가 1이 아닙니다.</translation>
    </message>
    <message>
        <source>The order %1 names an axis twice.</source>
        <translation>순서 %1에 같은 축이 두 번 나옵니다.</translation>
    </message>
    <message>
        <source>A size of %1 cannot be divided into blocks of %2.</source>
        <translation>크기 %1은(는) 크기가 %2인 블록으로 나눌 수 없습니다.</translation>
    </message>
    <message>
        <source>The margins %1 are negative or too large.</source>
        <translation>여백(%1)이 음수이거나 너무 큽니다.</translation>
    </message>
    <message>
        <source>The margins %1 are wider than the shape %2 can mirror.</source>
        <translation>여백(%1)이 형상 %2에서 반사할 수 있는 폭보다 넓습니다.</translation>
    </message>
    <message>
        <source>Weights of the shape %1 do not make units of rank %2.</source>
        <translation>형상이 %1인 가중치로는 랭크가 %2인 유닛을 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>The shape %1 cannot be resized to %2.</source>
        <translation>형상 %1의 크기를 %2(으)로 조정할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 values cannot be chosen from %2.</source>
        <translation>%2개 중에서 값 %1개를 고를 수 없습니다.</translation>
    </message>
    <message>
        <source>The boundaries are not in ascending order.</source>
        <translation>경계값이 오름차순이 아닙니다.</translation>
    </message>
    <message>
        <source>A slice of the size %1 from %2 leaves the shape %3.</source>
        <translation>%2에서 시작하는 크기 %1의 슬라이스가 형상 %3 밖으로 나갑니다.</translation>
    </message>
    <message>
        <source>A slice cannot have a stride of 0.</source>
        <translation>슬라이스의 스트라이드는 0일 수 없습니다.</translation>
    </message>
    <message>
        <source>An axis of size %1 cannot be split into %2.</source>
        <translation>크기가 %1인 축은 %2(으)로 나눌 수 없습니다.</translation>
    </message>
    <message>
        <source>This operator takes no fused activation.</source>
        <translation>이 연산자에는 융합 활성화 함수를 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>An update of the shape %1 does not fit the shape %2.</source>
        <translation>형상이 %1인 업데이트는 형상 %2에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The lengths %1 are not powers of two.</source>
        <translation>길이(%1)가 2의 거듭제곱이 아닙니다.</translation>
    </message>
    <message>
        <source>Its body must be one addition, multiplication, minimum, maximum, AND or OR.</source>
        <translation>본문은 덧셈, 곱셈, 최솟값, 최댓값, AND, OR 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be %2 numbers of 32 bits, each at least %3.</source>
        <translation>%1은(는) 각각 %3 이상인 32비트 숫자 %2개여야 합니다.</translation>
    </message>
    <message>
        <source>Its reduce_function, number %1, is unknown.</source>
        <translation>알 수 없는 reduce_function(%1번)입니다.</translation>
    </message>
    <message>
        <source>Each index has %1 numbers, but they stand for the axes %2.</source>
        <translation>인덱스마다 숫자가 %1개인데 대응하는 축은 %2입니다.</translation>
    </message>
    <message>
        <source>A window has %1 axes, but they are said to be %2.</source>
        <translation>윈도의 축은 %1개인데 명시된 축은 %2입니다.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; takes %2, but was given %3.</source>
        <translation>&quot;%1&quot; 입력에는 %2이(가) 필요한데 받은 것은 %3입니다.</translation>
    </message>
    <message>
        <source>The model&apos;s operators that cannot be run are: %1.</source>
        <translation>모델에서 실행할 수 없는 연산자: %1.</translation>
    </message>
    <message>
        <source>ONNX models run on ONNX Runtime, but %1 is missing. Build or install Netloupe again.</source>
        <translation>ONNX 모델은 ONNX Runtime으로 실행하는데 %1 파일이 없습니다. Netloupe를 다시 빌드하거나 설치하세요.</translation>
    </message>
    <message>
        <source>%1 is older than the ONNX Runtime that Netloupe was built with.</source>
        <translation>%1은(는) Netloupe를 빌드할 때 쓴 ONNX Runtime보다 오래된 버전입니다.</translation>
    </message>
    <message>
        <source>ONNX models run on ONNX Runtime, which this build lacks. Install libonnxruntime-dev, or else micromamba, mamba or conda; then scripts/run builds Netloupe with it.</source>
        <translation>ONNX 모델은 ONNX Runtime으로 실행하는데 이 빌드에는 없습니다. libonnxruntime-dev 또는 micromamba, mamba, conda 중 하나를 설치하면 scripts/run이 이를 포함해 Netloupe를 빌드합니다.</translation>
    </message>
    <message>
        <source>ONNX Runtime runs a subgraph as a whole. Choose a node or tensor of the main graph.</source>
        <translation>ONNX Runtime은 서브그래프를 통째로 실행합니다. 메인 그래프의 노드나 텐서를 선택하세요.</translation>
    </message>
    <message>
        <source>The edge from %1 to %2 cannot convert %3 to %4.</source>
        <translation>엣지 %1 → %2에서는 %3을(를) %4(으)로 변환할 수 없습니다.</translation>
    </message>
    <message>
        <source>The input %1 is neither a package input nor the end of an edge.</source>
        <translation>%1 입력은 패키지 입력도 엣지의 끝도 아닙니다.</translation>
    </message>
    <message>
        <source>Model %1 of the package (%2) is of a kind that cannot be run.</source>
        <translation>패키지의 %1번 모델(%2)은 실행할 수 없는 종류입니다.</translation>
    </message>
    <message>
        <source>The input %1 is fed twice.</source>
        <translation>%1 입력에 두 곳이 연결되어 있습니다.</translation>
    </message>
    <message>
        <source>The package&apos;s edges form a cycle, so model %1 can never run.</source>
        <translation>패키지의 엣지가 순환을 이루어 %1번 모델을 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>The edge from %1 to %2 carries the shape %3 to an input of the shape %4.</source>
        <translation>엣지 %1 → %2에서 형상이 %3인 값이 형상이 %4인 입력으로 전달됩니다.</translation>
    </message>
    <message>
        <source>An override needs a tensor of the model, and values for it.</source>
        <translation>재정의에는 모델의 텐서와 그에 넣을 값이 필요합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the type %2, so %3 values cannot replace it.</source>
        <translation>&quot;%1&quot;의 타입이 %2이어서 %3 값으로 대체할 수 없습니다.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; was given no values.</source>
        <translation>&quot;%1&quot; 입력에 값이 지정되지 않았습니다.</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>환경 설정(&amp;P)…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>환경 설정</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>System</source>
        <translation>시스템 설정</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be one number or two. Write decimals with a point, and a space between values.</source>
        <translation>&quot;%1&quot;은(는) 숫자 하나일 수도, 둘일 수도 있습니다. 소수점은 마침표로 적고 값 사이는 띄어 쓰세요.</translation>
    </message>
    <message>
        <source>A change takes effect when Netloupe next starts.
All languages but English are machine-translated.</source>
        <translation>변경 사항은 Netloupe를 다음에 시작할 때 적용됩니다.
영어 이외의 언어는 모두 기계 번역입니다.</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1바이트</translation>
    </message>
    <message>
        <source>A compressed model may unpack to at most %1, and this has %2. Unpack it first.</source>
        <translation>압축된 모델은 풀었을 때 최대 %1까지 가능하지만 이 모델은 %2입니다. 먼저 압축을 푸세요.</translation>
    </message>
    <message>
        <source>The temporary file of this run is damaged. Run the model again.</source>
        <translation>이 실행의 임시 파일이 손상되었습니다. 모델을 다시 실행하세요.</translation>
    </message>
    <message>
        <source>That is what B stores; A gets the same real values</source>
        <translation>B에 저장되는 값입니다. A에는 같은 실수값이 들어갑니다</translation>
    </message>
    <message>
        <source>The constants of both, without running them</source>
        <translation>실행하지 않고 두 모델의 상수를 비교합니다</translation>
    </message>
    <message>
        <source>What is added, removed or changed, without running them</source>
        <translation>실행하지 않고 추가, 제거, 변경된 내용을 보여 줍니다</translation>
    </message>
    <message>
        <source>Every tensor has a partner.</source>
        <translation>모든 텐서에 짝이 있습니다.</translation>
    </message>
    <message>
        <source>More options: shape, mean, deviation and BGR</source>
        <translation>추가 옵션: 형상, 평균, 표준편차, BGR</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>패널</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation>그래프에서</translation>
    </message>
    <message>
        <source>Walk along it, or across</source>
        <translation>흐름을 따라, 또는 옆으로 이동</translation>
    </message>
    <message>
        <source>Go to its start or end</source>
        <translation>처음 또는 끝으로 이동</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대/축소</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+휠</translation>
    </message>
    <message>
        <source>Step into a subgraph</source>
        <translation>서브그래프로 들어가기</translation>
    </message>
    <message>
        <source>Fold or unfold a scope</source>
        <translation>스코프 접기 또는 펼치기</translation>
    </message>
    <message>
        <source>In the values</source>
        <translation>값 보기에서</translation>
    </message>
    <message>
        <source>Pin in a tab</source>
        <translation>탭에 고정</translation>
    </message>
    <message>
        <source>Go to the next NaN or infinity</source>
        <translation>다음 NaN 또는 무한대로 이동</translation>
    </message>
    <message>
        <source>Copy or paste cells</source>
        <translation>셀 복사 또는 붙여넣기</translation>
    </message>
    <message>
        <source>Show all of a plot</source>
        <translation>플롯 전체 보기</translation>
    </message>
    <message>
        <source>double click</source>
        <translation>더블 클릭</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>단축키(&amp;K)</translation>
    </message>
    <message>
        <source>Or drop files here: TFLite, ONNX, circle and nnpackage models, PopEF containers, and HDF5, NumPy and other tensor files.</source>
        <translation>또는 파일을 여기에 놓으세요: TFLite, ONNX, circle, nnpackage 모델, PopEF 컨테이너, HDF5, NumPy 등의 텐서 파일.</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1바이트</translation>
    </message>
    <message>
        <source>%1 has no unsaved edits to compare. Choose another file.</source>
        <translation>%1에는 비교할 저장되지 않은 편집 내용이 없습니다. 다른 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>The models do not take the same inputs: &quot;%1&quot; is declared as %2, but was given %3.</source>
        <translation>두 모델의 입력이 다릅니다. &quot;%1&quot;의 선언은 %2인데 %3이(가) 주어졌습니다.</translation>
    </message>
    <message>
        <source>Check the shapes that the inputs were given: %1.</source>
        <translation>입력에 지정된 형상을 확인하세요: %1.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>The node that computes it, as in the explorer and the plot</source>
        <translation>이 텐서를 계산하는 노드(탐색기 및 플롯과 같음)</translation>
    </message>
    <message>
        <source>Add a file as metadata</source>
        <translation>파일을 메타데이터로 추가</translation>
    </message>
    <message>
        <source>It is damaged in a way that crashes or stalls the HDF5 library. Write or copy the file again.</source>
        <translation>HDF5 라이브러리가 비정상 종료되거나 멈출 정도로 손상되었습니다. 파일을 다시 저장하거나 복사하세요.</translation>
    </message>
    <message>
        <source>The input cannot be opened, or cannot seek.</source>
        <translation>입력을 열 수 없거나 위치를 이동할 수 없습니다.</translation>
    </message>
    <message>
        <source>The input has shrunk or cannot be read at byte %1.</source>
        <translation>입력이 줄어들었거나 %1번째 바이트에서 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The executable is damaged, or compressed with an unknown codec.</source>
        <translation>실행 파일이 손상되었거나 알 수 없는 코덱으로 압축되었습니다.</translation>
    </message>
    <message>
        <source>The record at byte %1 is damaged or cut short.</source>
        <translation>%1번째 바이트의 레코드가 손상되었거나 잘렸습니다.</translation>
    </message>
    <message>
        <source>The blob at byte %1 is damaged: its size does not cover its header.</source>
        <translation>%1번째 바이트의 블롭이 손상되었습니다. 크기가 헤더보다 작습니다.</translation>
    </message>
    <message>
        <source>The blob at byte %1 is cut short: %2 of its %3 bytes are there.</source>
        <translation>%1번째 바이트의 블롭이 잘렸습니다. %3바이트 중 %2바이트만 있습니다.</translation>
    </message>
    <message>
        <source>A dimension of %1 gives no valid size.</source>
        <translation>차원이 %1이면 올바른 크기가 되지 않습니다.</translation>
    </message>
    <message>
        <source>The data type %1 is unknown.</source>
        <translation>데이터 타입 %1을(를) 알 수 없습니다.</translation>
    </message>
    <message>
        <source>A temporary file cannot be used: %1.</source>
        <translation>임시 파일을 사용할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 bytes, but was given %3.</source>
        <translation>&quot;%1&quot;에는 %2바이트가 필요하지만 %3바이트가 주어졌습니다.</translation>
    </message>
    <message>
        <source>There is a feed &quot;%1&quot; already.</source>
        <translation>&quot;%1&quot; 피드가 이미 있습니다.</translation>
    </message>
    <message>
        <source>No feed &quot;%1&quot; was added.</source>
        <translation>&quot;%1&quot; 피드가 추가되지 않았습니다.</translation>
    </message>
    <message>
        <source>This blob is closed: a later blob has taken its place, or its Writer is closed.</source>
        <translation>이 블롭은 닫혔습니다. 이후의 블롭이 그 자리를 차지했거나 Writer가 닫혔습니다.</translation>
    </message>
    <message>
        <source>The Writer is closed.</source>
        <translation>Writer가 닫혔습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1에 쓸 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>In the run</source>
        <translation>실행 시</translation>
    </message>
    <message>
        <source>Class names as lines, a table, JSON or YAML, instead of the models&apos; own</source>
        <translation>모델의 것 대신 쓸 클래스 이름(줄, 표, JSON 또는 YAML)</translation>
    </message>
    <message>
        <source>Worst, by the error that it adds: %1</source>
        <translation>더하는 오차 기준 최악: %1</translation>
    </message>
    <message>
        <source>Worst, by an estimate of the error that it adds: %1</source>
        <translation>더하는 오차의 추정치 기준 최악: %1</translation>
    </message>
    <message>
        <source>%1 To change that: %2</source>
        <translation>%1 바꾸려면: %2</translation>
    </message>
    <message>
        <source>There is no output &quot;%1&quot;. The model has: %2.</source>
        <translation>출력 &quot;%1&quot;이(가) 없습니다. 모델의 출력: %2.</translation>
    </message>
    <message>
        <source>The carried output is %1, but the input &quot;%2&quot; is %3.</source>
        <translation>이어받을 출력은 %1인데 입력 &quot;%2&quot;은(는) %3입니다.</translation>
    </message>
    <message>
        <source>To judge by its name it is state, so it starts as zeros and is carried from &quot;%1&quot;.</source>
        <translation>이름으로 보아 상태이므로 0에서 시작해 &quot;%1&quot;에서 이어받습니다.</translation>
    </message>
    <message>
        <source>--sample-rate has no effect, since no input is a sound.</source>
        <translation>오디오인 입력이 없어 --sample-rate는 효과가 없습니다.</translation>
    </message>
    <message>
        <source>Start each item with fresh variables and carried inputs</source>
        <translation>샘플마다 변수와 이어받는 입력을 초기화</translation>
    </message>
    <message>
        <source>Class names as lines, a table, JSON or YAML, instead of the model&apos;s own</source>
        <translation>모델의 것 대신 쓸 클래스 이름. 줄 목록, 표, JSON 또는 YAML</translation>
    </message>
    <message>
        <source>Absolute tolerance. Default: 1e-4, 1e-3 for a test case, and 0 for integers</source>
        <translation>절대 허용 오차. 기본값: 1e-4, 테스트 케이스는 1e-3, 정수는 0</translation>
    </message>
    <message>
        <source>That output is the next item&apos;s input, which starts as zeros unless it is given. Repeat it for each pair.</source>
        <translation>이 출력이 다음 샘플의 입력이 됩니다. 입력을 지정하지 않으면 0에서 시작합니다. 쌍마다 반복하세요.</translation>
    </message>
    <message>
        <source>The rate that the model takes; sound is resampled to it. Default: what the model says</source>
        <translation>모델이 받는 샘플링 레이트. 오디오를 여기에 맞춰 리샘플링합니다. 기본값: 모델에 적힌 값</translation>
    </message>
    <message>
        <source>Cut a longer sound or tensor into windows of the input&apos;s length, N apart; they are a feed</source>
        <translation>더 긴 오디오나 텐서를 입력 길이의 윈도로 N 간격마다 나눕니다. 윈도들은 피드가 됩니다</translation>
    </message>
    <message>
        <source>Where pixels go; raw stores their bytes. Default: what the model&apos;s metadata, quantisation or first nodes say, else a guess that is announced</source>
        <translation>픽셀을 옮길 범위. raw는 바이트를 그대로 저장합니다. 기본값: 모델의 메타데이터, 양자화 또는 첫 노드에 따르며, 없으면 추측하고 이를 알립니다</translation>
    </message>
    <message>
        <source>For an input without alpha: leave it out, or lay the picture on that ground</source>
        <translation>알파가 없는 입력에서 알파를 버리거나 이미지를 해당 바탕에 놓습니다</translation>
    </message>
    <message>
        <source>input &quot;%1&quot;: It is the same for every item. If it is the model&apos;s state, add --carry %2 %1.</source>
        <translation>입력 &quot;%1&quot;: 모든 샘플에서 같습니다. 모델의 상태라면 --carry %2 %1을(를) 추가하세요.</translation>
    </message>
    <message>
        <source>%1, member %2</source>
        <translation>%1, 요소 %2</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>검사 안 함</translation>
    </message>
    <message>
        <source>A value is missing.</source>
        <translation>값이 없습니다.</translation>
    </message>
    <message>
        <source>%1: There is no such file.</source>
        <translation>%1: 그런 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Tables, where they are not read as they should be (FILE=VALUE applies to one file):</source>
        <translation>표가 제대로 읽히지 않을 때(파일=값은 그 파일에만 적용):</translation>
    </message>
    <message>
        <source>%1 was not checked. %2</source>
        <translation>%1은(는) 검사하지 않았습니다. %2</translation>
    </message>
    <message>
        <source>%1: no problems in its structure (--values reads the values too)</source>
        <translation>%1: 구조에 문제 없음 (--values는 값도 읽습니다)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Automatic, or such as 1,3-5 or width,height</source>
        <translation>자동, 또는 1,3-5나 width,height 형식</translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation>%1 읽는 방법</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>구분자</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>쉼표</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>세미콜론</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>탭</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>공백</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>세로 막대</translation>
    </message>
    <message>
        <source>None: one column</source>
        <translation>없음: 열 하나</translation>
    </message>
    <message>
        <source>None: all lines are data</source>
        <translation>없음: 모든 줄이 데이터</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>머리글</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>소수점 기호</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>마침표</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>표 선택</translation>
    </message>
    <message>
        <source>The layer that adds the most error, by an estimate</source>
        <translation>추정상 오차를 가장 많이 더하는 레이어</translation>
    </message>
    <message>
        <source>The layer that adds the most error</source>
        <translation>오차를 가장 많이 더하는 레이어</translation>
    </message>
    <message>
        <source>Sa&amp;ve all</source>
        <translation>모두 저장(&amp;V)</translation>
    </message>
    <message>
        <source>%1 has no edits, so nothing was saved. &quot;Save all&quot; (%2) saves %3.</source>
        <translation>%1에는 편집 내용이 없어 아무것도 저장하지 않았습니다. &quot;모두 저장&quot;(%2)은 %3을(를) 저장합니다.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>These edits do not fit the new version of %1:</source>
        <translation>다음 편집 내용은 %1의 새 버전에 맞지 않습니다:</translation>
    </message>
    <message>
        <source>Nothing has changed. You can save your version under another name.</source>
        <translation>바뀐 것은 없습니다. 현재 버전을 다른 이름으로 저장할 수 있습니다.</translation>
    </message>
    <message>
        <source>Apply only the others</source>
        <translation>나머지만 적용</translation>
    </message>
    <message>
        <source>Apply the edits to the new version</source>
        <translation>편집 내용을 새 버전에 적용</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened it.</source>
        <translation>%1을(를) 연 뒤 다른 프로그램이 이 파일을 변경했습니다.</translation>
    </message>
    <message>
        <source>Nothing has been saved. You can make your edits in the new version, look at the result, and then save.</source>
        <translation>아무것도 저장되지 않았습니다. 편집 내용을 새 버전에 적용하고 결과를 확인한 뒤 저장할 수 있습니다.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Save %1 as</source>
        <translation>%1을(를) 다른 이름으로 저장</translation>
    </message>
    <message>
        <source>They can be made again in the version that is on disk now.</source>
        <translation>현재 디스크에 있는 버전에 다시 적용할 수 있습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not entered, since the view changed while you typed.</source>
        <translation>입력하는 동안 보기가 바뀌어 &quot;%1&quot;이(가) 입력되지 않았습니다.</translation>
    </message>
    <message>
        <source>Try each pixel convention</source>
        <translation>픽셀 규약 모두 시험</translation>
    </message>
    <message>
        <source>Show the model&apos;s answer for this picture under each common range and colour order</source>
        <translation>흔히 쓰는 범위와 색 순서마다 이 이미지에 대한 모델의 답을 표시</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>실행 중…</translation>
    </message>
    <message>
        <source>Click the one that gives the right answer.</source>
        <translation>답이 맞는 것을 클릭하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; came from a run of %2. Run that again.</source>
        <translation>&quot;%1&quot;은(는) %2의 실행에서 온 것입니다. 다시 실행하세요.</translation>
    </message>
    <message>
        <source>%1 no longer has &quot;%2&quot;. Choose other data.</source>
        <translation>%1에 이제 &quot;%2&quot;이(가) 없습니다. 다른 데이터를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 has changed, and is being read again.</source>
        <translation>%1이(가) 바뀌어 다시 읽는 중입니다.</translation>
    </message>
    <message>
        <source>What becomes of transparent parts in an input without alpha</source>
        <translation>알파가 없는 입력에서 투명한 부분을 처리하는 방식</translation>
    </message>
    <message>
        <source>Automatic alpha</source>
        <translation>알파 자동</translation>
    </message>
    <message>
        <source>Drop the alpha</source>
        <translation>알파 버리기</translation>
    </message>
    <message>
        <source>Lay it on white</source>
        <translation>흰색 바탕에 놓기</translation>
    </message>
    <message>
        <source>Lay it on black</source>
        <translation>검은색 바탕에 놓기</translation>
    </message>
    <message>
        <source>Read the table as…</source>
        <translation>표 읽는 방식…</translation>
    </message>
    <message>
        <source>The sound&apos;s sample rate</source>
        <translation>오디오의 샘플링 레이트</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>오디오…</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>오디오 선택</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>오디오</translation>
    </message>
    <message>
        <source>member %1 of %2</source>
        <translation>요소 %1 / %2</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>검사 안 함: %1</translation>
    </message>
    <message>
        <source>%1 rows in all</source>
        <translation>모두 %1행</translation>
    </message>
    <message>
        <source>Read the labels as…</source>
        <translation>레이블 읽는 방법…</translation>
    </message>
    <message numerus="yes">
        <source>%n more input(s) with a default</source>
        <translation>
            <numerusform>기본값이 있는 입력 %n개 더</numerusform>
        </translation>
    </message>
    <message>
        <source>Instead of its default</source>
        <translation>기본값 대신</translation>
    </message>
    <message>
        <source>The sample rate that the model takes, in Hz; the sound is resampled to it</source>
        <translation>모델이 받는 샘플링 레이트(Hz). 오디오를 여기에 맞춰 리샘플링합니다</translation>
    </message>
    <message>
        <source>Model&apos;s rate, Hz</source>
        <translation>모델 레이트, Hz</translation>
    </message>
    <message>
        <source>How far apart the windows of the input&apos;s length are</source>
        <translation>입력 길이의 윈도 사이 간격</translation>
    </message>
    <message>
        <source>Window hop</source>
        <translation>윈도 간격</translation>
    </message>
    <message>
        <source>The output that becomes this input for the next item</source>
        <translation>다음 샘플에서 이 입력이 되는 출력</translation>
    </message>
    <message>
        <source>The same for every item</source>
        <translation>모든 샘플에서 같음</translation>
    </message>
    <message>
        <source>Then carried from %1</source>
        <translation>이후 %1에서 이어받음</translation>
    </message>
    <message>
        <source>It is not carried. If it is the model&apos;s state, carry it from &quot;%1&quot;, which fits.</source>
        <translation>이어받지 않습니다. 모델의 상태라면 형상이 맞는 &quot;%1&quot;에서 이어받으세요.</translation>
    </message>
    <message>
        <source>(earlier version)</source>
        <translation>(이전 버전)</translation>
    </message>
    <message>
        <source>%1, or a file that it uses, has been moved or deleted. It stays open as it was.</source>
        <translation>%1 또는 이 파일이 사용하는 파일이 이동되거나 삭제되었습니다. 이전 상태 그대로 열려 있습니다.</translation>
    </message>
    <message>
        <source>Read a &amp;table as…</source>
        <translation>표 읽는 방법(&amp;T)…</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>일치율</translation>
    </message>
    <message>
        <source>Agreement, not accuracy: how often A and B choose the same class</source>
        <translation>정확도가 아닌 일치율: A와 B가 같은 클래스를 고르는 비율</translation>
    </message>
    <message>
        <source>Agreement of 5</source>
        <translation>상위 5개 일치율</translation>
    </message>
    <message>
        <source>Agreement, not accuracy: the share of the five best classes that A and B have in common</source>
        <translation>정확도가 아닌 일치율: 상위 다섯 클래스 중 A와 B에 공통인 비율</translation>
    </message>
    <message>
        <source>Both models get %1 Hz, although B expects %2 Hz.</source>
        <translation>B는 %2 Hz를 기대하지만 두 모델 모두 %1 Hz를 받습니다.</translation>
    </message>
    <message>
        <source>%1 has no input &quot;%2&quot;, so the two would not get the same values.</source>
        <translation>%1에 입력 &quot;%2&quot;이(가) 없어 두 모델이 같은 값을 받을 수 없습니다.</translation>
    </message>
    <message>
        <source>The classes are taken to be numbered in the order of their sorted names (--labels).</source>
        <translation>클래스 번호가 이름의 정렬 순서대로라고 간주합니다(--labels).</translation>
    </message>
    <message>
        <source>Column %1 does not name the items, so the rows are taken in their order.</source>
        <translation>%1번째 열이 샘플을 가리키지 않아 행을 순서대로 사용합니다.</translation>
    </message>
    <message>
        <source>The classes are taken from column %1 (--columns).</source>
        <translation>클래스를 %1번째 열에서 가져옵니다(--columns).</translation>
    </message>
    <message>
        <source>Line %1 gives %2 another class than a line before it.</source>
        <translation>%1번째 줄이 %2에 앞의 줄과 다른 클래스를 지정합니다.</translation>
    </message>
    <message>
        <source>Lines that name no item are passed over: %1 in all, the first is line %2.</source>
        <translation>샘플을 가리키지 않는 줄은 건너뜁니다. 모두 %1개이고 첫 번째는 %2번째 줄입니다.</translation>
    </message>
    <message>
        <source>Nothing can be written in %1: %2.</source>
        <translation>%1에 쓸 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>The file has %1, but text of this kind is read up to %2. Divide it, or save its numbers as npy.</source>
        <translation>파일 크기는 %1이지만 이런 텍스트는 %2까지만 읽습니다. 파일을 나누거나 숫자를 npy로 저장하세요.</translation>
    </message>
    <message>
        <source>The sound has %1 channels, but the input takes %2.</source>
        <translation>오디오의 채널은 %1개인데 입력은 %2개를 받습니다.</translation>
    </message>
    <message>
        <source>The samples are assumed to span the whole range of %1.</source>
        <translation>표본값이 %1의 전체 범위를 쓴다고 가정합니다.</translation>
    </message>
    <message>
        <source>The input is quantised for %1..%2, which is not the range of samples. The model may expect features, such as a spectrogram.</source>
        <translation>입력이 %1..%2 범위로 양자화되어 있는데, 이는 표본값의 범위가 아닙니다. 모델이 스펙트로그램 같은 특징을 기대할 수 있습니다.</translation>
    </message>
    <message>
        <source>The sound has no samples.</source>
        <translation>오디오에 표본값이 없습니다.</translation>
    </message>
    <message>
        <source>The input takes the whole sound at once. For windows, give it a length (--input-shape).</source>
        <translation>입력이 오디오 전체를 한 번에 받습니다. 윈도로 나누려면 길이를 지정하세요(--input-shape).</translation>
    </message>
    <message>
        <source>The model does not say its sample rate; the sound&apos;s own %1 Hz is assumed.</source>
        <translation>모델에 샘플링 레이트 정보가 없어 오디오 자체의 %1 Hz로 가정합니다.</translation>
    </message>
    <message>
        <source>The model declares no shape for it; %1 is assumed.</source>
        <translation>모델이 형상을 선언하지 않아 %1(으)로 가정합니다.</translation>
    </message>
    <message>
        <source>The sound&apos;s %1 channels are mixed to one.</source>
        <translation>오디오의 채널 %1개를 하나로 섞습니다.</translation>
    </message>
    <message>
        <source>The sound&apos;s one channel goes to all %1 of the input.</source>
        <translation>오디오의 채널 하나를 입력의 채널 %1개 모두에 넣습니다.</translation>
    </message>
    <message>
        <source>The sound fills %1 of the input&apos;s %2 samples; silence follows.</source>
        <translation>오디오가 입력의 표본값 %2개 중 %1개를 채우며, 나머지는 무음입니다.</translation>
    </message>
    <message>
        <source>The whole sound, as %1</source>
        <translation>오디오 전체, 형상 %1</translation>
    </message>
    <message>
        <source>The last ends in silence</source>
        <translation>마지막은 무음으로 끝남</translation>
    </message>
    <message>
        <source>At %1 Hz, as the model takes it</source>
        <translation>모델이 받는 그대로 %1 Hz</translation>
    </message>
    <message>
        <source>Resampled to the model&apos;s %1 Hz</source>
        <translation>모델의 %1 Hz로 리샘플링</translation>
    </message>
    <message>
        <source>The inputs are those of Silero VAD, so it gets windows of %1 samples, %2 apart, at %3 Hz.</source>
        <translation>입력이 Silero VAD와 같으므로 %3 Hz에서 표본값 %1개의 윈도를 %2개 간격으로 넣습니다.</translation>
    </message>
    <message>
        <source>To judge by its name it takes the sample rate, so it gets %1.</source>
        <translation>이름으로 보아 샘플링 레이트를 받는 입력이므로 %1을(를) 넣습니다.</translation>
    </message>
    <message>
        <source>A dimension is longer than the limit of %1 characters. Write its value instead.</source>
        <translation>차원이 한도인 %1자보다 깁니다. 대신 그 값을 쓰세요.</translation>
    </message>
    <message>
        <source>The picture&apos;s values as they are</source>
        <translation>이미지의 값 그대로</translation>
    </message>
    <message>
        <source>The model does not say its pixel range; the picture&apos;s %1 values are taken as they are.</source>
        <translation>모델에 픽셀 범위 정보가 없어 이미지의 %1 값을 그대로 씁니다.</translation>
    </message>
    <message>
        <source>The models expect different pixels. Both get %1, and not %2.</source>
        <translation>두 모델이 기대하는 픽셀이 다릅니다. 둘 다 %2 대신 %1을(를) 받습니다.</translation>
    </message>
    <message>
        <source>Black is taken to be 0 and white %1, which the levels of this %2 picture do not suit.</source>
        <translation>검은색을 0, 흰색을 %1(으)로 보는데, 이 %2 이미지의 값은 그에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Levels beyond the range of %1 are clipped.</source>
        <translation>%1의 범위를 벗어난 값은 잘립니다.</translation>
    </message>
    <message>
        <source>The picture is repeated to fill the batch of %1.</source>
        <translation>크기 %1의 배치를 채우도록 이미지를 반복합니다.</translation>
    </message>
    <message>
        <source>No data gives its open sizes; %1 is assumed.</source>
        <translation>열린 크기를 정해 줄 데이터가 없어 %1(으)로 가정합니다.</translation>
    </message>
    <message>
        <source>A carried input starts from one tensor, but this is a feed of %1 items.</source>
        <translation>이어받는 입력은 텐서 하나에서 시작하는데, 이것은 샘플 %1개의 피드입니다.</translation>
    </message>
    <message>
        <source>It has %1 items and another input has %2, so its last is repeated.</source>
        <translation>샘플이 %1개인데 다른 입력은 %2개이므로 마지막 샘플을 반복합니다.</translation>
    </message>
    <message>
        <source>ImageNet&apos;s mean and deviation</source>
        <translation>ImageNet의 평균과 표준편차</translation>
    </message>
    <message>
        <source>0..255 less ImageNet&apos;s mean</source>
        <translation>0..255에서 ImageNet의 평균을 뺀 값</translation>
    </message>
    <message>
        <source>The model does not say its pixel range; %1 is a guess.</source>
        <translation>모델에 픽셀 범위 정보가 없습니다. %1은(는) 추측입니다.</translation>
    </message>
    <message>
        <source>The model does not say its pixel range; %1 is a guess from its first layer.</source>
        <translation>모델에 픽셀 범위 정보가 없습니다. %1은(는) 첫 레이어를 보고 추측한 것입니다.</translation>
    </message>
    <message>
        <source>The model does not say its pixel range; %1 is a guess from the input&apos;s type.</source>
        <translation>모델에 픽셀 범위 정보가 없습니다. %1은(는) 입력의 타입을 보고 추측한 것입니다.</translation>
    </message>
    <message>
        <source>The model does not say its pixel range; %1 is a guess from its quantisation.</source>
        <translation>모델에 픽셀 범위 정보가 없습니다. %1은(는) 양자화를 보고 추측한 것입니다.</translation>
    </message>
    <message>
        <source>Pixels: %1, by the input&apos;s type.</source>
        <translation>픽셀: %1, 입력의 타입에 따름.</translation>
    </message>
    <message>
        <source>Pixels: %1, by the model&apos;s quantisation.</source>
        <translation>픽셀: %1, 모델의 양자화에 따름.</translation>
    </message>
    <message>
        <source>Pixels: %1, which the model&apos;s first nodes scale.</source>
        <translation>픽셀: %1, 모델의 첫 노드들이 조정함.</translation>
    </message>
    <message>
        <source>Pixels: %1, by the model&apos;s metadata.</source>
        <translation>픽셀: %1, 모델의 메타데이터에 따름.</translation>
    </message>
    <message>
        <source>From B, for both. %1</source>
        <translation>B를 기준으로 둘 다에 적용합니다. %1</translation>
    </message>
    <message>
        <source>The input has no alpha, so transparent parts show the colour stored under them.</source>
        <translation>입력에 알파가 없으므로 투명한 부분에는 그 아래 저장된 색이 나타납니다.</translation>
    </message>
    <message>
        <source>The input has no alpha, so the drawing is laid on white.</source>
        <translation>입력에 알파가 없으므로 그림을 흰색 바탕에 놓습니다.</translation>
    </message>
    <message>
        <source>The input has no alpha, so the drawing is laid on black.</source>
        <translation>입력에 알파가 없으므로 그림을 검은색 바탕에 놓습니다.</translation>
    </message>
    <message>
        <source>The picture has %1 channels, but the input takes %2.</source>
        <translation>이미지의 채널은 %1개인데 입력은 %2개를 받습니다.</translation>
    </message>
    <message>
        <source>The picture is stretched to the input&apos;s proportions.</source>
        <translation>이미지를 입력의 가로세로 비율에 맞게 늘립니다.</translation>
    </message>
    <message>
        <source>Raw bytes have no shape; %1 is assumed.</source>
        <translation>원시 바이트에는 형상이 없어 %1(으)로 가정합니다.</translation>
    </message>
    <message>
        <source>The table of %1 is taken as %2, row by row.</source>
        <translation>%1 표를 행 순서대로 %2(으)로 받습니다.</translation>
    </message>
    <message>
        <source>The table&apos;s rows and columns seem to be swapped.</source>
        <translation>표의 행과 열이 서로 바뀐 것 같습니다.</translation>
    </message>
    <message>
        <source>A table&apos;s rows are not broken up or joined. Check it for a column too many or too few.</source>
        <translation>표의 행은 나누거나 합치지 않습니다. 열이 더 있거나 모자라지 않은지 확인하세요.</translation>
    </message>
    <message>
        <source>The data has other scales than the input; its stored values are taken.</source>
        <translation>데이터의 스케일이 입력과 다르며, 저장값을 그대로 씁니다.</translation>
    </message>
    <message>
        <source>%1 cannot be cut into windows for %2. The input needs a fixed length (--input-shape) that the data reaches.</source>
        <translation>%1을(를) %2에 맞는 윈도로 나눌 수 없습니다. 입력에 데이터 길이 이하의 고정 길이가 필요합니다(--input-shape).</translation>
    </message>
    <message>
        <source>A tensor has %1 axes; the limit is %2. Join some of them.</source>
        <translation>텐서의 축이 %1개이며 한도는 %2개입니다. 일부 축을 합치세요.</translation>
    </message>
    <message>
        <source>The run does not reach the output that &quot;%1&quot; is carried from.</source>
        <translation>실행이 &quot;%1&quot;이(가) 이어받는 출력에 도달하지 않습니다.</translation>
    </message>
    <message>
        <source>The score calibration has %1 lines for %2 classes.</source>
        <translation>클래스는 %2개인데 점수 보정은 %1줄입니다.</translation>
    </message>
    <message>
        <source>Line %1 of the score calibration does not hold three or four numbers.</source>
        <translation>점수 보정의 %1번째 줄에 숫자가 서너 개 있지 않습니다.</translation>
    </message>
    <message>
        <source>nothing is expected of this output</source>
        <translation>이 출력에는 기댓값이 없습니다</translation>
    </message>
    <message>
        <source>it is expected, but matches no output</source>
        <translation>기댓값이 있지만 맞는 출력이 없습니다</translation>
    </message>
    <message>
        <source>No column numbers the classes from 0 or 1, so they are taken in the order of the lines.</source>
        <translation>클래스에 0이나 1부터 번호를 매긴 열이 없어 줄 순서를 따릅니다.</translation>
    </message>
    <message>
        <source>The names are taken from column %1 (--columns).</source>
        <translation>이름을 %1번째 열에서 가져옵니다(--columns).</translation>
    </message>
    <message>
        <source>The numbers that start the lines are read as part of the names, not as indices (--separator space).</source>
        <translation>줄 앞의 숫자를 인덱스가 아니라 이름의 일부로 읽습니다(--separator space).</translation>
    </message>
    <message>
        <source>The numbers that start the lines are read as indices, not as part of the names (--separator none).</source>
        <translation>줄 앞의 숫자를 이름의 일부가 아니라 인덱스로 읽습니다(--separator none).</translation>
    </message>
    <message>
        <source>The numbers that end the lines are read as indices, not as part of the names (--separator none).</source>
        <translation>줄 끝의 숫자를 이름의 일부가 아니라 인덱스로 읽습니다(--separator none).</translation>
    </message>
    <message>
        <source>This is a label map of TensorFlow, whose ids need not be the model&apos;s indices. Give the names one a line, in the model&apos;s order.</source>
        <translation>TensorFlow의 레이블 맵이며, ID가 모델의 인덱스와 다를 수 있습니다. 모델의 순서대로 한 줄에 이름 하나씩 주세요.</translation>
    </message>
    <message>
        <source>The text nests too deeply to be a list of labels.</source>
        <translation>레이블 목록으로 보기에는 중첩이 너무 깊습니다.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON, YAML or Python: %2.</source>
        <translation>%1번째 줄은 올바른 JSON, YAML 또는 Python이 아닙니다: %2.</translation>
    </message>
    <message>
        <source>A class has no name. Give a list of names, or a map from indices to names.</source>
        <translation>이름이 없는 클래스가 있습니다. 이름 목록이나 인덱스에서 이름으로의 맵을 주세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the index %2, which is negative or taken.</source>
        <translation>&quot;%1&quot;의 인덱스 %2은(는) 음수이거나 이미 쓰였습니다.</translation>
    </message>
    <message>
        <source>There is no list of names, no map between names and indices, and no key such as &quot;names&quot; or &quot;id2label&quot;.</source>
        <translation>이름 목록도, 이름과 인덱스 사이의 맵도, &quot;names&quot;나 &quot;id2label&quot; 같은 키도 없습니다.</translation>
    </message>
    <message>
        <source>The scores are shown as the model gives them.</source>
        <translation>점수를 모델이 낸 그대로 표시합니다.</translation>
    </message>
    <message>
        <source>No sigmoid gives this number, so it is taken as the logit of &quot;%1&quot;.</source>
        <translation>시그모이드의 결과가 아니므로 이 수를 &quot;%1&quot;의 로짓으로 간주합니다.</translation>
    </message>
    <message>
        <source>No sigmoid gives this number, but it is taken as the probability of &quot;%1&quot;.</source>
        <translation>시그모이드의 결과는 아니지만 이 수를 &quot;%1&quot;의 확률로 간주합니다.</translation>
    </message>
    <message>
        <source>; the largest is at index %1</source>
        <translation>; 최댓값은 인덱스 %1에 있음</translation>
    </message>
    <message>
        <source>No output holds a score for each class, so none is ranked or labelled.</source>
        <translation>클래스별 점수를 담은 출력이 없어 순위나 레이블을 붙이지 않습니다.</translation>
    </message>
    <message>
        <source>The commas are read as separating two columns, not as decimal marks (--separator, --decimal).</source>
        <translation>쉼표를 소수점이 아니라 두 열의 구분자로 읽습니다(--separator, --decimal).</translation>
    </message>
    <message>
        <source>Line %1 has one cell, so the commas are read as parts of numbers, not as separating columns (--separator).</source>
        <translation>%1번째 줄의 셀이 하나이므로 쉼표를 열 구분자가 아니라 숫자의 일부로 읽습니다(--separator).</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot; (--columns). The table has: %2.</source>
        <translation>&quot;%1&quot; 열이 없습니다(--columns). 표의 열: %2.</translation>
    </message>
    <message>
        <source>Line %1 starts with # and is passed over as a comment, as is any other such line.</source>
        <translation>%1번째 줄은 #으로 시작하여 주석으로 건너뜁니다. 이런 줄은 모두 건너뜁니다.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is taken for a header (--header).</source>
        <translation>%1번째 줄: &quot;%2&quot;을(를) 머리글로 간주합니다(--header).</translation>
    </message>
    <message>
        <source>Line %1 is read as data, though it may only number the columns (--header).</source>
        <translation>%1번째 줄은 열 번호일 수 있지만 데이터로 읽습니다(--header).</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is read as data, though it may be a header (--header).</source>
        <translation>%1번째 줄: &quot;%2&quot;은(는) 머리글일 수 있지만 데이터로 읽습니다(--header).</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is passed over, as part of the header (--header).</source>
        <translation>%1번째 줄: &quot;%2&quot;을(를) 머리글의 일부로 보고 건너뜁니다(--header).</translation>
    </message>
    <message>
        <source>Line %1 has nothing that could be the header (--header).</source>
        <translation>%1번째 줄에는 머리글이 될 내용이 없습니다(--header).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of columns, such as 1,3-5 or width,height.</source>
        <translation>&quot;%1&quot;은(는) 1,3-5나 width,height 같은 열 목록이 아닙니다.</translation>
    </message>
    <message>
        <source>The shape %1 has more than the limit of %2 elements. Divide the tensor.</source>
        <translation>형상 %1의 요소 수가 한도인 %2개를 넘습니다. 텐서를 나누세요.</translation>
    </message>
    <message>
        <source>%1: The file has been closed.</source>
        <translation>%1: 파일이 닫혔습니다.</translation>
    </message>
    <message>
        <source>Waiting for its turn: %1</source>
        <translation>차례를 기다리는 중: %1</translation>
    </message>
    <message>
        <source>%1: Cancelled.</source>
        <translation>%1: 취소되었습니다.</translation>
    </message>
    <message>
        <source>There is no room for a private copy of %1. If another program rewrites it before you save, your edits can only be applied to its new version.</source>
        <translation>%1의 전용 사본을 만들 공간이 없습니다. 저장하기 전에 다른 프로그램이 파일을 덮어쓰면 편집 내용은 새 버전에만 적용할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1, which the HDF5 library cannot read</source>
        <translation>HDF5 라이브러리가 읽을 수 없는 %1</translation>
    </message>
    <message>
        <source>the values that the virtual dataset %1 takes from %2</source>
        <translation>가상 데이터셋 %1이(가) %2에서 가져오는 값</translation>
    </message>
    <message>
        <source>It is a link to a group.</source>
        <translation>그룹을 가리키는 링크입니다.</translation>
    </message>
    <message>
        <source>%1: No more than %2 files can be open at once. Take fewer at a time, or raise the limit with &quot;ulimit -n&quot;.</source>
        <translation>%1: 한 번에 열 수 있는 파일은 최대 %2개입니다. 더 적게 열거나 &quot;ulimit -n&quot;으로 한도를 높이세요.</translation>
    </message>
    <message>
        <source>%1 leads out of the folder.</source>
        <translation>%1은(는) 폴더 밖을 가리킵니다.</translation>
    </message>
    <message>
        <source>another program is writing it. Wait for that, or save under another name</source>
        <translation>다른 프로그램이 쓰는 중입니다. 끝날 때까지 기다리거나 다른 이름으로 저장하세요</translation>
    </message>
    <message>
        <source>another program changed it meanwhile, and that version stays</source>
        <translation>그사이 다른 프로그램이 파일을 변경했으며 그 버전이 유지됩니다</translation>
    </message>
    <message>
        <source>it is one of this command&apos;s inputs. Choose another name</source>
        <translation>이 명령의 입력 중 하나입니다. 다른 이름을 선택하세요</translation>
    </message>
    <message>
        <source>It is a virtual dataset made of another, which is not followed.</source>
        <translation>다른 가상 데이터셋으로 만든 가상 데이터셋이며, 따라가지 않습니다.</translation>
    </message>
    <message>
        <source>Its kind of reference cannot be copied. Remove it.</source>
        <translation>이 종류의 참조는 복사할 수 없습니다. 제거하세요.</translation>
    </message>
    <message>
        <source>Its name is damaged.</source>
        <translation>이름이 손상되었습니다.</translation>
    </message>
    <message>
        <source>The group is damaged: it holds itself.</source>
        <translation>그룹이 손상되었습니다. 자기 자신을 포함합니다.</translation>
    </message>
    <message>
        <source>It lies deeper than the limit of %1 groups. Move it up, as with h5py&apos;s move().</source>
        <translation>한도인 그룹 %1단계보다 깊이 있습니다. h5py의 move() 등으로 위로 옮기세요.</translation>
    </message>
    <message>
        <source>HDF5 holds at most %1 axes. Write an npz file instead.</source>
        <translation>HDF5는 축을 최대 %1개까지 담습니다. 대신 npz 파일로 쓰세요.</translation>
    </message>
    <message>
        <source>the attributes of %1</source>
        <translation>%1의 속성</translation>
    </message>
    <message>
        <source>Not read: larger than the limit of %1 for an attribute. A save keeps it.</source>
        <translation>읽지 않음: 속성 한도인 %1보다 큽니다. 저장할 때는 유지됩니다.</translation>
    </message>
    <message>
        <source>Files that are not images are skipped (%2): %1</source>
        <translation>이미지가 아닌 파일은 건너뜁니다(%2개): %1</translation>
    </message>
    <message>
        <source>Folders inside it are skipped (%2): %1</source>
        <translation>안에 있는 폴더는 건너뜁니다(%2개): %1</translation>
    </message>
    <message>
        <source>Pictures beside the folders of the classes are skipped (%2): %1</source>
        <translation>클래스 폴더 옆에 있는 이미지는 건너뜁니다(%2개): %1</translation>
    </message>
    <message>
        <source>Of files with several pages, only the first is read (%2): %1</source>
        <translation>페이지가 여러 개인 파일은 첫 페이지만 읽습니다(%2개): %1</translation>
    </message>
    <message>
        <source>It has a palette. In a folder, such pictures give their colours and not their indices.</source>
        <translation>팔레트가 있습니다. 폴더 안에서는 이런 이미지의 인덱스가 아니라 색을 읽습니다.</translation>
    </message>
    <message>
        <source>Its %1 pages differ in size or type, so they are a feed.</source>
        <translation>페이지 %1개의 크기나 타입이 서로 달라 피드로 읽습니다.</translation>
    </message>
    <message>
        <source>It has a palette, and its colours are read. If it is a mask, its indices are %1:%2.</source>
        <translation>팔레트가 있으며 그 색을 읽습니다. 마스크라면 인덱스는 %1:%2입니다.</translation>
    </message>
    <message>
        <source>Its levels go up to %1, and are scaled so that white is %2.</source>
        <translation>값이 %1까지이며, 흰색이 %2이(가) 되도록 조정합니다.</translation>
    </message>
    <message>
        <source>The image has more than the limit of %1 pixels. Crop it or scale it down.</source>
        <translation>이미지가 한도인 %1픽셀을 넘습니다. 자르거나 축소하세요.</translation>
    </message>
    <message>
        <source>The image has more than the limit of %1 pages. Divide it into several files.</source>
        <translation>이미지가 한도인 %1페이지를 넘습니다. 여러 파일로 나누세요.</translation>
    </message>
    <message>
        <source>Only the first of its %1 frames is read.</source>
        <translation>프레임 %1개 중 첫 번째만 읽습니다.</translation>
    </message>
    <message>
        <source>It has a palette, and its colours are read. If it is a mask, save it as PNG to get the indices.</source>
        <translation>팔레트가 있으며 그 색을 읽습니다. 마스크라면 PNG로 저장해야 인덱스를 얻을 수 있습니다.</translation>
    </message>
    <message>
        <source>Its samples of %1 bits are of a type that cannot be read.</source>
        <translation>%1비트 값의 타입을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Its colours are converted to 8-bit RGB.</source>
        <translation>색을 8비트 RGB로 변환합니다.</translation>
    </message>
    <message>
        <source>The image is damaged, cut short or of a kind that cannot be read: %1</source>
        <translation>이미지가 손상되었거나 잘렸거나 읽을 수 없는 종류입니다: %1</translation>
    </message>
    <message>
        <source>the MANIFEST&apos;s wiring to ports that do not exist</source>
        <translation>존재하지 않는 포트에 대한 MANIFEST의 연결</translation>
    </message>
    <message>
        <source>Only %1 other files of a package are listed. A save keeps all of them.</source>
        <translation>패키지의 기타 파일은 %1개만 나열됩니다. 저장할 때는 모두 유지됩니다.</translation>
    </message>
    <message>
        <source>The package has %1 models; the limit is %2. Divide it into several.</source>
        <translation>패키지에 모델이 %1개 있으며 한도는 %2개입니다. 여러 패키지로 나누세요.</translation>
    </message>
    <message>
        <source>A model of the type &quot;%1&quot; is compiled for its device, so it is kept but neither checked nor run.</source>
        <translation>&quot;%1&quot; 형식의 모델은 해당 장치용으로 컴파일되어 있어, 유지되지만 검사하거나 실행하지는 않습니다.</translation>
    </message>
    <message>
        <source>The package&apos;s test case is from before these edits. Run it to see whether it still holds, or store a new one.</source>
        <translation>패키지의 테스트 케이스는 이 편집 이전의 것입니다. 실행하여 여전히 맞는지 확인하거나 새로 저장하세요.</translation>
    </message>
    <message>
        <source>It holds %1 tensors, but the package needs %2.</source>
        <translation>텐서가 %1개 들어 있지만 패키지에는 %2개가 필요합니다.</translation>
    </message>
    <message>
        <source>It has %1 for &quot;%2&quot;, which is %3.</source>
        <translation>&quot;%2&quot;은(는) %3인데 %1이(가) 들어 있습니다.</translation>
    </message>
    <message>
        <source>The npy header describes elements of more than the limit of %1. Save the fields as arrays of their own.</source>
        <translation>npy 헤더가 한도인 %1보다 큰 요소를 기술합니다. 필드를 각각의 배열로 저장하세요.</translation>
    </message>
    <message>
        <source>The npy header is larger than the limit of %1. Save fewer fields in one array.</source>
        <translation>npy 헤더가 한도인 %1보다 큽니다. 한 배열에 더 적은 필드를 저장하세요.</translation>
    </message>
    <message>
        <source>More arrays follow the first. They are not read, as with numpy.load(), but a save keeps them.</source>
        <translation>첫 배열 뒤에 배열이 더 있습니다. numpy.load()처럼 읽지는 않지만 저장할 때 유지됩니다.</translation>
    </message>
    <message>
        <source>Subgraphs are nested more than %1 deep, which is the limit. Export the model with fewer levels.</source>
        <translation>서브그래프가 한도인 %1단계보다 깊게 중첩되어 있습니다. 단계를 줄여 모델을 내보내세요.</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>폴더가 없습니다</translation>
    </message>
    <message>
        <source>%1 no longer uses %2, where its old weights still are. Delete that, unless a model in another folder needs it.</source>
        <translation>%1은(는) 이전 가중치가 남아 있는 %2을(를) 더 이상 사용하지 않습니다. 다른 폴더의 모델에 필요하지 않다면 삭제하세요.</translation>
    </message>
    <message>
        <source>A tensor has more than the limit of %1 axes. Export it with fewer.</source>
        <translation>텐서의 축이 한도인 %1개보다 많습니다. 축을 줄여 내보내세요.</translation>
    </message>
    <message>
        <source>A type is nested more than %1 deep, which is the limit. Export the model with a flatter one.</source>
        <translation>타입이 한도인 %1단계보다 깊게 중첩되어 있습니다. 더 단순한 타입으로 모델을 내보내세요.</translation>
    </message>
    <message>
        <source>The header has %1, but the format&apos;s limit is 100 MB. Save the tensors in several files.</source>
        <translation>헤더가 %1이지만 형식의 한도는 100 MB입니다. 텐서를 여러 파일로 나누어 저장하세요.</translation>
    </message>
    <message>
        <source>A compressed sound has a limit of %1 samples. Convert it to WAV or FLAC.</source>
        <translation>압축된 오디오의 한도는 표본값 %1개입니다. WAV나 FLAC으로 변환하세요.</translation>
    </message>
    <message>
        <source>The sound is damaged or cut short.</source>
        <translation>오디오가 손상되었거나 잘렸습니다.</translation>
    </message>
    <message>
        <source>The file may be cut short: %1 of about %2 frames are there.</source>
        <translation>파일이 잘렸을 수 있습니다. 약 %2프레임 중 %1프레임만 있습니다.</translation>
    </message>
    <message>
        <source>%1 bytes follow the samples that the header counts, and are not read.</source>
        <translation>헤더에 적힌 표본값 뒤에 %1바이트가 더 있으며, 이는 읽지 않습니다.</translation>
    </message>
    <message>
        <source>Its recorder left the length at 0, so the rest of the file is taken as samples.</source>
        <translation>녹음 프로그램이 길이를 0으로 남겨 두어 파일의 나머지를 표본값으로 읽습니다.</translation>
    </message>
    <message>
        <source>The file is cut short: its last page is missing.</source>
        <translation>파일이 잘렸습니다. 마지막 페이지가 없습니다.</translation>
    </message>
    <message>
        <source>Line %1: a bracket is not closed.</source>
        <translation>%1번째 줄: 괄호가 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>Line %1: the lists differ in length or depth.</source>
        <translation>%1번째 줄: 목록의 길이나 깊이가 서로 다릅니다.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a number.</source>
        <translation>%1번째 줄: &quot;%2&quot;은(는) 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>Line %1 is read as data, though it may hold totals.</source>
        <translation>%1번째 줄은 합계일 수 있지만 데이터로 읽습니다.</translation>
    </message>
    <message>
        <source>Line %1 has a whole number that float64, the table&apos;s type, may round.</source>
        <translation>%1번째 줄의 정수는 표의 타입인 float64에서 반올림될 수 있습니다.</translation>
    </message>
    <message>
        <source>Column %1 is empty and left out (--columns).</source>
        <translation>%1번째 열은 비어 있어 제외합니다(--columns).</translation>
    </message>
    <message>
        <source>Column %1 has no name, so it is taken for the rows&apos; index and left out (--columns).</source>
        <translation>%1번째 열은 이름이 없어 행 인덱스로 간주하고 제외합니다(--columns).</translation>
    </message>
    <message>
        <source>Line %1: the comma in &quot;%2&quot; may be a decimal mark or group thousands. Say which the decimal mark is (--decimal).</source>
        <translation>%1번째 줄: &quot;%2&quot;의 쉼표는 소수점일 수도, 천 단위 구분자일 수도 있습니다. 소수점 기호를 지정하세요(--decimal).</translation>
    </message>
    <message>
        <source>Line %1: the point in &quot;%2&quot; is read as a decimal mark, not as grouping thousands (--decimal).</source>
        <translation>%1번째 줄: &quot;%2&quot;의 마침표를 천 단위 구분자가 아니라 소수점으로 읽습니다(--decimal).</translation>
    </message>
    <message>
        <source>Line %1 has a value in column %2, which is empty above. Give the column a name.</source>
        <translation>%1번째 줄의 %2번째 열에 값이 있지만 그 위는 비어 있습니다. 열에 이름을 붙이세요.</translation>
    </message>
    <message>
        <source>A sparse tensor is read up to a dense size of %1. Export it in smaller parts.</source>
        <translation>희소 텐서는 밀집 크기 %1까지 읽습니다. 더 작은 부분으로 나누어 내보내세요.</translation>
    </message>
    <message>
        <source>The index %1 is past the %2 values of its look-up table.</source>
        <translation>인덱스 %1이(가) 룩업 테이블의 값 %2개를 벗어납니다.</translation>
    </message>
    <message>
        <source>Its version, %1, is newer than this version of Netloupe.</source>
        <translation>버전 %1은(는) 이 Netloupe보다 새 버전입니다.</translation>
    </message>
    <message>
        <source>Its look-up table or its indices of %1 bits do not fit %2.</source>
        <translation>룩업 테이블이나 %1비트 인덱스가 %2에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The options of a custom operator are no FlexBuffer map, so they cannot be changed.</source>
        <translation>사용자 정의 연산자의 옵션이 FlexBuffer 맵이 아니어서 변경할 수 없습니다.</translation>
    </message>
    <message>
        <source>The stored integers are written without their scales, for which the format has no place: %1. Write real values (--dequantize) to keep their meaning.</source>
        <translation>이 형식에는 스케일을 담을 곳이 없어 저장된 정수만 씁니다: %1. 의미를 유지하려면 실제 값(--dequantize)으로 쓰세요.</translation>
    </message>
    <message>
        <source>The run needs at least %1 of memory, but the limit is %2. Use smaller inputs, or raise it with --memory-limit or in the Run panel&apos;s options.</source>
        <translation>실행에 메모리가 최소 %1 필요하지만 한도는 %2입니다. 더 작은 입력을 쓰거나 --memory-limit 또는 실행 패널의 옵션에서 한도를 높이세요.</translation>
    </message>
    <message>
        <source>The hash table &quot;%1&quot; is searched before anything was imported into it.</source>
        <translation>해시 테이블 &quot;%1&quot;에 아무것도 가져오기 전에 검색합니다.</translation>
    </message>
    <message>
        <source>The band from %1 to %2 Hz does not fit a spectrogram of %3 bins at %4 Hz.</source>
        <translation>%1~%2 Hz 대역이 %4 Hz, 빈 %3개의 스펙트로그램에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>%1 coefficients cannot be taken from %2 bands.</source>
        <translation>대역 %2개에서 계수 %1개를 얻을 수 없습니다.</translation>
    </message>
    <message>
        <source>There are no edits to save.</source>
        <translation>저장할 편집이 없습니다.</translation>
    </message>
    <message>
        <source>The last was made on %1.</source>
        <translation>마지막 편집: %1.</translation>
    </message>
    <message>
        <source>The file has changed since then, so look at the result before you save.</source>
        <translation>그 후 파일이 변경되었으니 저장하기 전에 결과를 확인하세요.</translation>
    </message>
    <message numerus="yes">
        <source>Netloupe ended while %1 had %n unsaved edit(s).</source>
        <translation>
            <numerusform>%1에 저장하지 않은 편집 %n개가 있는 상태에서 Netloupe가 종료되었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore the edits</source>
        <translation>편집 복원</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Looking for unsaved edits</source>
        <translation>저장하지 않은 편집을 찾는 중</translation>
    </message>
    <message>
        <source>The edits of %1 would not survive a crash, so save soon. %2</source>
        <translation>%1의 편집은 충돌 시 보존되지 않으니 곧 저장하세요. %2</translation>
    </message>
    <message>
        <source>Restoring the edits of %1</source>
        <translation>%1의 편집을 복원하는 중</translation>
    </message>
    <message>
        <source>The attribute &quot;%1&quot; of %2 is left out, since an earlier source has another.</source>
        <translation>앞선 소스에 다른 값이 있어 %2의 속성 &quot;%1&quot;은(는) 제외됩니다.</translation>
    </message>
    <message>
        <source>Its values are copied through memory, which has a limit of %1. Remove or divide it.</source>
        <translation>값은 메모리를 거쳐 복사되며 한도는 %1입니다. 제거하거나 나누세요.</translation>
    </message>
    <message>
        <source>The stored edit is damaged.</source>
        <translation>저장된 편집이 손상되었습니다.</translation>
    </message>
    <message>
        <source>The folder is no package, and has another %1 already. Choose an empty one.</source>
        <translation>이 폴더는 패키지가 아니며 이미 다른 %1이(가) 있습니다. 빈 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>it is a part of %1. Choose another name</source>
        <translation>%1의 일부입니다. 다른 이름을 선택하세요</translation>
    </message>
    <message>
        <source>These attributes are left out, since the format has no place for them: %1.</source>
        <translation>형식에 담을 곳이 없어 다음 속성은 제외됩니다: %1.</translation>
    </message>
    <message>
        <source>Waiting for the edits</source>
        <translation>편집을 기다리는 중</translation>
    </message>
    <message>
        <source>More data follows the values, and is not read: %1.</source>
        <translation>값 뒤에 읽지 않은 데이터가 더 있습니다: %1.</translation>
    </message>
    <message>
        <source>Read it as…</source>
        <translation>읽는 방법…</translation>
    </message>
    <message>
        <source>Models, packages, containers, data files and workspaces to open</source>
        <translation>열 모델, 패키지, 컨테이너, 데이터 파일, 작업 공간</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>저장됨</translation>
    </message>
    <message>
        <source>The file has changed since then, and saving this state would replace that version.</source>
        <translation>그 이후 파일이 바뀌었으며, 이 상태를 저장하면 그 버전을 대체하게 됩니다.</translation>
    </message>
    <message>
        <source>Netloupe ended while %1 had unsaved edits that undo its last save.</source>
        <translation>%1에 마지막 저장을 되돌리는 저장되지 않은 편집이 있는 상태에서 Netloupe가 종료되었습니다.</translation>
    </message>
    <message>
        <source>The data was in a file that was never saved. Choose other data.</source>
        <translation>데이터가 저장된 적 없는 파일에 있었습니다. 다른 데이터를 선택하세요.</translation>
    </message>
    <message>
        <source>Save &amp;workspace…</source>
        <translation>작업 공간 저장(&amp;W)…</translation>
    </message>
    <message>
        <source>Netloupe workspace (*.netloupe)</source>
        <translation>Netloupe 작업 공간 (*.netloupe)</translation>
    </message>
    <message>
        <source>Save the workspace</source>
        <translation>작업 공간 저장</translation>
    </message>
    <message>
        <source>%1 was not written: the name of a workspace must end in .netloupe.</source>
        <translation>%1을(를) 쓰지 않았습니다. 작업 공간의 이름은 .netloupe로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>A workspace holds no edits, so save these files too: %1.</source>
        <translation>작업 공간에는 편집 내용이 들어가지 않으므로 다음 파일도 저장하세요: %1.</translation>
    </message>
    <message>
        <source>Netloupe ended while it restored the last session, so it has not opened %1 again.</source>
        <translation>지난 세션을 복원하는 중에 Netloupe가 종료되어 %1을(를) 다시 열지 않았습니다.</translation>
    </message>
    <message>
        <source>Restore the session</source>
        <translation>세션 복원</translation>
    </message>
    <message>
        <source>Session of %1: %2</source>
        <translation>%1 세션: %2</translation>
    </message>
    <message>
        <source>This session will not come back at the next start. %1</source>
        <translation>이 세션은 다음 시작 때 복원되지 않습니다. %1</translation>
    </message>
    <message>
        <source>%1 is undone to before its last save, and that cannot be done to another version.</source>
        <translation>%1은(는) 마지막 저장 이전으로 되돌려져 있어 다른 버전에 적용할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Opening the workspace</source>
        <translation>작업 공간을 여는 중</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1은(는) true 또는 false여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1은(는) 따옴표로 묶은 텍스트여야 합니다.</translation>
    </message>
    <message>
        <source>%1 is no path.</source>
        <translation>%1은(는) 경로가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1은(는) %2에서 %3 사이의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3.</source>
        <translation>%1은(는) %2에서 %3 사이의 수여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be one of %2.</source>
        <translation>%1은(는) %2 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be a list of at most %2.</source>
        <translation>%1은(는) 최대 %2개의 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be an object in braces.</source>
        <translation>%1은(는) 중괄호로 묶은 객체여야 합니다.</translation>
    </message>
    <message>
        <source>%1 is not a known key.</source>
        <translation>%1은(는) 알 수 없는 키입니다.</translation>
    </message>
    <message>
        <source>A workspace may have %1, but this has %2.</source>
        <translation>작업 공간은 %1까지 가능하지만 이것은 %2입니다.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>%1번째 줄은 올바른 JSON이 아닙니다: %2.</translation>
    </message>
    <message>
        <source>This is no workspace: it has no version number in &quot;%1&quot;.</source>
        <translation>작업 공간이 아닙니다. &quot;%1&quot;에 버전 번호가 없습니다.</translation>
    </message>
    <message>
        <source>The comparison of %1 with %2 is set up, and has not been run yet.</source>
        <translation>%1과(와) %2의 비교가 설정되었으며 아직 실행되지 않았습니다.</translation>
    </message>
    <message>
        <source>Start from nothing: %1</source>
        <translation>빈 파일에서 시작: %1</translation>
    </message>
    <message>
        <source>Folder of images</source>
        <translation>이미지 폴더</translation>
    </message>
    <message>
        <source>ONNX test data</source>
        <translation>ONNX 테스트 데이터</translation>
    </message>
    <message>
        <source>TFLite model</source>
        <translation>TFLite 모델</translation>
    </message>
    <message>
        <source>circle model</source>
        <translation>circle 모델</translation>
    </message>
    <message>
        <source>The HDF5 library crashed or stalled while it wrote this.</source>
        <translation>이것을 쓰는 동안 HDF5 라이브러리가 충돌하거나 멈췄습니다.</translation>
    </message>
    <message>
        <source>%1 is damaged in a way that crashes or stalls the HDF5 library. Remove it, and save again.</source>
        <translation>%1이(가) 손상되어 HDF5 라이브러리가 충돌하거나 멈춥니다. 제거한 뒤 다시 저장하세요.</translation>
    </message>
    <message>
        <source>The image is damaged in a way that crashes or stalls its decoder. Write or copy the file again.</source>
        <translation>이미지가 손상되어 디코더가 충돌하거나 멈춥니다. 파일을 다시 쓰거나 복사하세요.</translation>
    </message>
    <message>
        <source>The sound is damaged in a way that crashes or stalls its decoder. Write or copy the file again.</source>
        <translation>소리가 손상되어 디코더가 충돌하거나 멈춥니다. 파일을 다시 쓰거나 복사하세요.</translation>
    </message>
    <message>
        <source>No memory can be shared with the worker process: %1.</source>
        <translation>작업 프로세스와 메모리를 공유할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>What the worker process sent is damaged. Try again.</source>
        <translation>작업 프로세스가 보낸 내용이 손상되었습니다. 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 ends as soon as it is started. Install Netloupe again.</source>
        <translation>%1이(가) 시작하자마자 종료됩니다. Netloupe를 다시 설치하세요.</translation>
    </message>
    <message>
        <source>en</source>
        <translation>ko</translation>
    </message>
    <message>
        <source>The worker process was killed or stopped %1 times in a row, perhaps for lack of memory.</source>
        <translation>작업 프로세스가 연속 %1번 종료되거나 중지되었습니다. 메모리가 부족할 수 있습니다.</translation>
    </message>
    <message>
        <source>Save although something would be lost, or the edits make the file invalid</source>
        <translation>무언가 손실되거나 편집으로 파일이 유효하지 않게 되어도 저장</translation>
    </message>
    <message>
        <source>ONNX Runtime ended unexpectedly while it tried the model.</source>
        <translation>모델을 시험하는 중에 ONNX Runtime이 예기치 않게 종료되었습니다.</translation>
    </message>
    <message>
        <source>Extract a part from here…</source>
        <translation>여기부터 일부 추출…</translation>
    </message>
    <message>
        <source>One step would be %1. Run the model to see this tensor&apos;s values here.</source>
        <translation>한 단계는 %1입니다. 모델을 실행하면 이 텐서의 값이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>One step would be %1, and about %2% of the values would be clipped. Click the plot to move the nearer end.</source>
        <translation>한 단계는 %1이고 값의 약 %2%가 잘립니다. 그래프를 클릭하면 가까운 쪽 끝이 옮겨집니다.</translation>
    </message>
    <message>
        <source>Fit to the values</source>
        <translation>값에 맞추기</translation>
    </message>
    <message>
        <source>The edits have made the file invalid:</source>
        <translation>편집으로 파일이 유효하지 않게 되었습니다:</translation>
    </message>
    <message>
        <source>Click the node at the part&apos;s other end. All between them is included.</source>
        <translation>반대쪽 끝의 노드를 클릭하세요. 그 사이의 모든 노드가 포함됩니다.</translation>
    </message>
    <message>
        <source>The part has %1, %2 and %3.</source>
        <translation>이 부분에는 %1, %2, %3가 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>노드 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input(s)</source>
        <translation>
            <numerusform>입력 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n output(s)</source>
        <translation>
            <numerusform>출력 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>The edits have made %1 invalid. %2</source>
        <translation>편집으로 %1이(가) 유효하지 않게 되었습니다. %2</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Node %1 (%2): Its input %3 does not fit its fixed shape %4.</source>
        <translation>노드 %1(%2): 입력 %3이(가) 고정된 형상 %4에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Set the range of %1 from %2 to %3</source>
        <translation>%1의 범위를 %2~%3(으)로 설정</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>Requantise a tensor to a real range, and all that depends on its scale</source>
        <translation>텐서와 그 스케일에 의존하는 모든 것을 실수 범위로 다시 양자화</translation>
    </message>
    <message>
        <source>Set the range</source>
        <translation>범위 설정</translation>
    </message>
    <message>
        <source>The minimum must be a number below the maximum.</source>
        <translation>최솟값은 최댓값보다 작은 수여야 합니다.</translation>
    </message>
    <message>
        <source>No float32 scale gives the range from %1 to %2.</source>
        <translation>%1~%2 범위를 나타내는 float32 스케일이 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no range to set. That takes a tensor of 16 bits or fewer with a scale.</source>
        <translation>&quot;%1&quot;에는 설정할 범위가 없습니다. 스케일이 있는 16비트 이하의 텐서여야 합니다.</translation>
    </message>
    <message>
        <source>The range of &quot;%1&quot; must start at 0: it may stand in for a ReLU.</source>
        <translation>&quot;%1&quot;의 범위는 0에서 시작해야 합니다. ReLU를 대신할 수 있기 때문입니다.</translation>
    </message>
    <message>
        <source>The range cannot change. %1</source>
        <translation>범위를 바꿀 수 없습니다. %1</translation>
    </message>
    <message>
        <source>The new input &quot;%1&quot; holds sizes or indices. The model runs only for values that fit.</source>
        <translation>새 입력 &quot;%1&quot;에는 크기나 인덱스가 들어갑니다. 맞는 값을 줄 때만 모델이 실행됩니다.</translation>
    </message>
    <message>
        <source>At so fine a scale, its values do not fit %1.</source>
        <translation>이렇게 작은 스케일에서는 값이 %1에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>The bias &quot;%1&quot; would need another scale, but several nodes share it.</source>
        <translation>바이어스 &quot;%1&quot;에 다른 스케일이 필요하지만 여러 노드가 공유하고 있습니다.</translation>
    </message>
    <message>
        <source>Node %1 (%2) gives &quot;%3&quot; a fixed range.</source>
        <translation>노드 %1(%2)이(가) &quot;%3&quot;의 범위를 고정합니다.</translation>
    </message>
    <message>
        <source>Node %1 (%2) depends on the scale of &quot;%3&quot; in a way that cannot be followed.</source>
        <translation>노드 %1(%2)은(는) 따라 바꿀 수 없는 방식으로 &quot;%3&quot;의 스케일에 의존합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must have the scale that the caller of its subgraph gives or expects.</source>
        <translation>&quot;%1&quot;의 스케일은 서브그래프를 호출하는 쪽이 주거나 기대하는 것과 같아야 합니다.</translation>
    </message>
    <message>
        <source>quantised %1</source>
        <translation>양자화된 %1</translation>
    </message>
    <message>
        <source>%1 has no kernel for this operator.</source>
        <translation>%1에는 이 연산자의 커널이 없습니다.</translation>
    </message>
    <message>
        <source>Its version is %1, but %2 knows it from version %3 on.</source>
        <translation>버전이 %1이지만 %2은(는) 버전 %3부터 지원합니다.</translation>
    </message>
    <message>
        <source>%1 needs its %2.</source>
        <translation>%1에는 %2이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>%1 takes no %2 for this operator.</source>
        <translation>%1은(는) 이 연산자에서 %2을(를) 받지 않습니다.</translation>
    </message>
    <message>
        <source>It is %1, but here %2 takes only %3.</source>
        <translation>%1이지만 여기서 %2은(는) %3만 받습니다.</translation>
    </message>
    <message>
        <source>It has %1 axes, but here %2 takes %3 at most.</source>
        <translation>축이 %1개이지만 여기서 %2은(는) 최대 %3개만 받습니다.</translation>
    </message>
    <message>
        <source>It has %1, but the output has %2. %3 needs them equal here; a QUANTIZE converts between scales.</source>
        <translation>%1이지만 출력은 %2입니다. %3에서는 둘이 같아야 합니다. 스케일은 QUANTIZE로 변환합니다.</translation>
    </message>
    <message>
        <source>It has %1, but here %2 always gives %3.</source>
        <translation>%1이지만 여기서 %2은(는) 항상 %3을(를) 냅니다.</translation>
    </message>
    <message>
        <source>Its zero point is not 0, which is all that %1 takes here.</source>
        <translation>영점이 0이 아닙니다. 여기서 %1은(는) 0만 받습니다.</translation>
    </message>
    <message>
        <source>It has scales along axis %1, which %2 does not take for %3 here.</source>
        <translation>축 %1을(를) 따라 스케일이 있지만 여기서 %2은(는) %3에 대해 이를 받지 않습니다.</translation>
    </message>
    <message>
        <source>Its scale is %1 times finer than that of the products. %2 refuses %3 or more.</source>
        <translation>스케일이 곱의 스케일보다 %1배 작습니다. %2은(는) %3배 이상을 거부합니다.</translation>
    </message>
    <message>
        <source>It has %1 scales, but the weights have %2.</source>
        <translation>스케일이 %1개이지만 가중치에는 %2개가 있습니다.</translation>
    </message>
    <message>
        <source>Its scale is %1, but that of the input times that of the weights is %2. %3 refuses the node, or adds another bias than this says.</source>
        <translation>스케일이 %1이지만 입력과 가중치의 스케일을 곱하면 %2입니다. %3은(는) 노드를 거부하거나 표시와 다른 바이어스를 더합니다.</translation>
    </message>
    <message>
        <source>Node %1 (%2)</source>
        <translation>노드 %1(%2)</translation>
    </message>
    <message>
        <source>a scale for each channel</source>
        <translation>채널별 스케일</translation>
    </message>
    <message>
        <source>the scale %1 and the zero point %2</source>
        <translation>스케일 %1, 영점 %2</translation>
    </message>
    <message>
        <source>the package&apos;s test case, which no longer fits its inputs and outputs</source>
        <translation>입력과 출력에 더는 맞지 않는 패키지의 테스트 케이스</translation>
    </message>
    <message>
        <source>the link %1</source>
        <translation>링크 %1</translation>
    </message>
    <message>
        <source>This is not an ORT model: it lacks the identifier ORTM.</source>
        <translation>ORT 모델이 아닙니다. 식별자 ORTM이 없습니다.</translation>
    </message>
    <message>
        <source>The model has no graph.</source>
        <translation>모델에 그래프가 없습니다.</translation>
    </message>
    <message>
        <source>ONNX Runtime model</source>
        <translation>ONNX Runtime 모델</translation>
    </message>
    <message>
        <source>The file repeats its own parts more than %1 times, which is the limit. It is likely damaged.</source>
        <translation>파일이 자신의 일부를 한도인 %1번보다 많이 반복합니다. 손상된 것으로 보입니다.</translation>
    </message>
    <message>
        <source>%1 texts do not fit the shape %2.</source>
        <translation>텍스트 %1개가 형상 %2에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>data that belongs to no tensor (%1)</source>
        <translation>어느 텐서에도 속하지 않는 데이터(%1)</translation>
    </message>
    <message>
        <source>The nodes are no longer in the order that it asks for.</source>
        <translation>노드가 더는 요구된 순서가 아닙니다.</translation>
    </message>
    <message>
        <source>Two tensors of an accelerator would now overlap.</source>
        <translation>가속기의 두 텐서가 겹치게 됩니다.</translation>
    </message>
    <message>
        <source>It cannot follow the edits.</source>
        <translation>편집을 따라갈 수 없습니다.</translation>
    </message>
    <message>
        <source>the ability to run (%1)</source>
        <translation>실행 가능성(%1)</translation>
    </message>
    <message>
        <source>It has fields that are newer than this version of Netloupe.</source>
        <translation>이 버전의 Netloupe보다 새로운 필드가 있습니다.</translation>
    </message>
    <message>
        <source>The lowest score of a detector&apos;s boxes; 0.4 by default</source>
        <translation>검출기 상자의 최저 점수. 기본값은 0.4</translation>
    </message>
    <message>
        <source>The intersection over union above which the worse of two boxes goes</source>
        <translation>두 상자 중 낮은 쪽을 버리는 기준이 되는 IoU</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from 0 to 1.</source>
        <translation>&quot;%1&quot;은(는) 0에서 1 사이의 수가 아닙니다.</translation>
    </message>
    <message>
        <source>detections (score, class, and left, top, right and bottom as shares of the input)</source>
        <translation>검출 결과(점수, 클래스, 입력에 대한 비율로 나타낸 왼쪽·위·오른쪽·아래)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>The same figure before the last edit</source>
        <translation>마지막 편집 전의 같은 수치</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>No answer has changed.</source>
        <translation>바뀐 답이 없습니다.</translation>
    </message>
    <message>
        <source>Only changed answers (%1)</source>
        <translation>바뀐 답만(%1)</translation>
    </message>
    <message>
        <source>values in the model compared with</source>
        <translation>비교 대상 모델의 값</translation>
    </message>
    <message>
        <source>values in this model</source>
        <translation>이 모델의 값</translation>
    </message>
    <message>
        <source>Set the range of %1</source>
        <translation>%1의 범위 설정</translation>
    </message>
    <message numerus="yes">
        <source>and %n more like it</source>
        <translation>
            <numerusform>비슷한 항목 %n개 더</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems were found in this file.</source>
        <translation>이 파일에서 문제가 발견되지 않았습니다.</translation>
    </message>
    <message>
        <source>Show this output as</source>
        <translation>이 출력을 표시할 방식</translation>
    </message>
    <message>
        <source>What it seems to be</source>
        <translation>자동으로 판단</translation>
    </message>
    <message>
        <source>A mask</source>
        <translation>마스크</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>A pose</source>
        <translation>자세</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>background</source>
        <translation>배경</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) with this score or more.</source>
        <translation>
            <numerusform>이 점수 이상인 점이 %n개입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No box has this score.</source>
        <translation>이 점수에 이르는 상자가 없습니다.</translation>
    </message>
    <message>
        <source>Show the result large</source>
        <translation>결과를 크게 보기</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>명령 찾기</translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation>하려는 작업을 입력하세요</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>살펴보기</translation>
    </message>
    <message>
        <source>Look at a model or data, run it and edit it</source>
        <translation>모델이나 데이터를 살펴보고 실행하고 편집</translation>
    </message>
    <message>
        <source>Find where two models or runs differ</source>
        <translation>두 모델이나 실행이 달라지는 곳 찾기</translation>
    </message>
    <message>
        <source>Find a co&amp;mmand…</source>
        <translation>명령 찾기(&amp;M)…</translation>
    </message>
    <message>
        <source>They agree as far as both have run.</source>
        <translation>둘 다 실행된 곳까지는 일치합니다.</translation>
    </message>
    <message>
        <source>They agree exactly.</source>
        <translation>정확히 일치합니다.</translation>
    </message>
    <message>
        <source>They agree within the tolerance.</source>
        <translation>허용 오차 안에서 일치합니다.</translation>
    </message>
    <message>
        <source>They agree: no tensor differs by more than rounding explains.</source>
        <translation>일치합니다. 반올림으로 설명되는 것보다 크게 다른 텐서가 없습니다.</translation>
    </message>
    <message>
        <source>The output has %1; before the edit it had %2.</source>
        <translation>출력은 %1이며 편집 전에는 %2였습니다.</translation>
    </message>
    <message>
        <source>The output has %1.</source>
        <translation>출력은 %1입니다.</translation>
    </message>
    <message>
        <source>Changed answers: %1 of %2.</source>
        <translation>바뀐 답: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>Test case</source>
        <translation>테스트 케이스</translation>
    </message>
    <message>
        <source>Values above %1 are taken for class 1.</source>
        <translation>%1보다 큰 값을 클래스 1로 봅니다.</translation>
    </message>
    <message>
        <source>The boxes are decoded with BlazeFace&apos;s anchors, whose number fits.</source>
        <translation>개수가 맞는 BlazeFace의 앵커로 상자를 디코딩합니다.</translation>
    </message>
    <message>
        <source>The boxes are decoded with SSD&apos;s usual anchors, whose number fits.</source>
        <translation>개수가 맞는 SSD의 일반적인 앵커로 상자를 디코딩합니다.</translation>
    </message>
    <message>
        <source>The boxes are decoded as YOLO&apos;s, whose number of cells fits.</source>
        <translation>셀 개수가 맞는 YOLO 방식으로 상자를 디코딩합니다.</translation>
    </message>
    <message>
        <source>The four numbers of a box are taken for its corners.</source>
        <translation>상자의 네 숫자를 모서리 좌표로 봅니다.</translation>
    </message>
    <message>
        <source>The %1 boxes are not corners, and their anchors are not known.</source>
        <translation>상자 %1개가 모서리 좌표가 아니며 앵커를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The test case is stored. Save the package to run it.</source>
        <translation>테스트 케이스를 넣었습니다. 실행하려면 패키지를 저장하세요.</translation>
    </message>
    <message>
        <source>Double-click to enter this model. Drag from an output to an input to connect them, or from an input to the background to disconnect it.</source>
        <translation>두 번 클릭하면 이 모델로 들어갑니다. 출력에서 입력으로 끌면 연결되고, 입력에서 배경으로 끌면 연결이 끊어집니다.</translation>
    </message>
    <message>
        <source>Keep only this part</source>
        <translation>이 부분만 남기기</translation>
    </message>
    <message>
        <source>%1% of the area</source>
        <translation>면적의 %1%</translation>
    </message>
    <message>
        <source>Edits are listed for what is selected: a file, a node or a tensor.</source>
        <translation>편집 명령은 선택한 파일, 노드 또는 텐서에 맞게 표시됩니다.</translation>
    </message>
    <message>
        <source>The largest error is in &quot;%1&quot;, which has %2.</source>
        <translation>오차가 가장 큰 곳은 &quot;%1&quot;이며 %2입니다.</translation>
    </message>
    <message>
        <source>They differ.</source>
        <translation>서로 다릅니다.</translation>
    </message>
    <message>
        <source>It is an unpacked constant, which the default delegate of %1 cannot give as an output.</source>
        <translation>풀어 놓은 상수이며 %1의 기본 델리게이트는 이를 출력으로 낼 수 없습니다.</translation>
    </message>
    <message>
        <source>The edits make the file invalid. %1 Use --force to save all the same.</source>
        <translation>편집으로 파일이 유효하지 않게 됩니다. %1 그래도 저장하려면 --force를 사용하세요.</translation>
    </message>
    <message>
        <source>Compare these</source>
        <translation>이 둘 비교</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Copy the unsaved edits as a command</source>
        <translation>저장하지 않은 편집을 명령으로 복사</translation>
    </message>
    <message>
        <source>The command is on the clipboard. Replace OUT with the file to write.</source>
        <translation>명령을 클립보드에 복사했습니다. OUT을 저장할 파일로 바꾸세요.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>As a feed</source>
        <translation>피드로</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds data that a command cannot spell out.</source>
        <translation>&quot;%1&quot;에는 명령으로 적을 수 없는 데이터가 있습니다.</translation>
    </message>
    <message>
        <source>This workspace has version %1, but this Netloupe reads only up to version %2. Open it with a newer Netloupe.</source>
        <translation>이 작업 공간의 버전은 %1이지만 이 Netloupe는 버전 %2까지만 읽습니다. 더 새로운 Netloupe로 여세요.</translation>
    </message>
    <message>
        <source>For both models, or for A and B: %1. If A and B are one file, a single name is B&apos;s</source>
        <translation>두 모델 모두에, 또는 A와 B에 각각: %1. A와 B가 같은 파일이면 이름 하나는 B에 적용됩니다</translation>
    </message>
    <message>
        <source>Give one name, or one for each side.</source>
        <translation>이름을 하나만, 또는 양쪽에 하나씩 지정하세요.</translation>
    </message>
    <message>
        <source>Only TFLite and circle models can be run in the arithmetic &quot;%1&quot;.</source>
        <translation>TFLite 및 circle 모델만 &quot;%1&quot; 연산 방식으로 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>arithmetic: %1</source>
        <translation>연산 방식: %1</translation>
    </message>
    <message>
        <source>May be FILE itself. .tflite and .circle convert, and .cc, .c or .h is a C array; a package is a folder or a .zip</source>
        <translation>FILE 자체여도 됩니다. .tflite와 .circle은 변환되고 .cc, .c, .h는 C 배열입니다. 패키지는 폴더 또는 .zip입니다</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>추정</translation>
    </message>
    <message>
        <source>Planned tensors and scratch</source>
        <translation>계획된 텐서와 스크래치</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>정확</translation>
    </message>
    <message>
        <source>Persistent</source>
        <translation>영구</translation>
    </message>
    <message>
        <source>RAM in all</source>
        <translation>전체 RAM</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>플래시</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>The peak is at %1.</source>
        <translation>최대 사용 지점: %1.</translation>
    </message>
    <message>
        <source>A better plan needs %1 bytes, %2 fewer. &quot;edit --plan-memory %3&quot; stores it in the model.</source>
        <translation>더 나은 계획은 %2바이트 적은 %1바이트가 필요합니다. &quot;edit --plan-memory %3&quot;으로 모델에 저장합니다.</translation>
    </message>
    <message>
        <source>Cannot run: %1</source>
        <translation>실행 불가: %1</translation>
    </message>
    <message>
        <source>On the CPU: %1</source>
        <translation>CPU에서 실행: %1</translation>
    </message>
    <message>
        <source>Further nodes on the CPU: %1. %2</source>
        <translation>CPU에서 실행되는 그 밖의 노드: %1. %2</translation>
    </message>
    <message>
        <source>Partitions: %1</source>
        <translation>파티션: %1</translation>
    </message>
    <message>
        <source>The rules are those of %1.</source>
        <translation>규칙의 출처: %1.</translation>
    </message>
    <message>
        <source>Say whether a model fits a device and runs there; exit 1 if not</source>
        <translation>모델이 장치에 들어가고 실행되는지 확인합니다. 아니면 종료 코드 1</translation>
    </message>
    <message>
        <source>A TFLite model, or FILE:KEY for one in a blob</source>
        <translation>TFLite 모델, 또는 블롭 안의 모델은 FILE:KEY</translation>
    </message>
    <message>
        <source>The runtime or accelerator</source>
        <translation>런타임 또는 가속기</translation>
    </message>
    <message>
        <source>What the device has for the model: bytes, 256K or 1M</source>
        <translation>장치가 모델에 쓸 수 있는 양: 바이트, 256K 또는 1M</translation>
    </message>
    <message>
        <source>The same for flash</source>
        <translation>플래시에 대해서도 동일</translation>
    </message>
    <message>
        <source>Whose rounding a TFLite or circle model gets. Default: reference</source>
        <translation>TFLite 또는 circle 모델에 적용할 반올림 방식. 기본값: reference</translation>
    </message>
    <message>
        <source>The arithmetic of A</source>
        <translation>A의 연산 방식</translation>
    </message>
    <message>
        <source>The arithmetic of B</source>
        <translation>B의 연산 방식</translation>
    </message>
    <message>
        <source>Compare &amp;arithmetics…</source>
        <translation>연산 방식 비교(&amp;A)…</translation>
    </message>
    <message>
        <source>Save as a C array…</source>
        <translation>C 배열로 저장…</translation>
    </message>
    <message>
        <source>C array (*.cc *.cpp *.c *.h)</source>
        <translation>C 배열 (*.cc *.cpp *.c *.h)</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>확인 결과</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>실행 불가</translation>
    </message>
    <message>
        <source>CPU: breaks a rule</source>
        <translation>CPU: 규칙 위반</translation>
    </message>
    <message>
        <source>Tensors (an estimate), with the peak at %1</source>
        <translation>텐서(추정), 최대 지점: %1</translation>
    </message>
    <message>
        <source>Tensors by the offline plan, with the peak at %1</source>
        <translation>오프라인 계획에 따른 텐서, 최대 지점: %1</translation>
    </message>
    <message>
        <source>Tensors and scratch, with the peak at %1</source>
        <translation>텐서와 스크래치, 최대 지점: %1</translation>
    </message>
    <message>
        <source>gaps that the planner leaves</source>
        <translation>플래너가 남긴 빈 공간</translation>
    </message>
    <message>
        <source>Persistent (an estimate): kernels&apos; state, variables and bookkeeping</source>
        <translation>영구(추정): 커널 상태, 변수, 관리 정보</translation>
    </message>
    <message>
        <source>Persistent (an estimate): variables and packed weights</source>
        <translation>영구(추정): 변수와 패킹된 가중치</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>The RAM that the device has for the model</source>
        <translation>장치가 모델에 쓸 수 있는 RAM</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>예: %1</translation>
    </message>
    <message>
        <source>The flash that the device has for the model</source>
        <translation>장치가 모델에 쓸 수 있는 플래시</translation>
    </message>
    <message>
        <source>An edit: the next save stores the tensors&apos; offsets as the model&apos;s offline plan</source>
        <translation>편집입니다. 다음에 저장할 때 텐서의 오프셋을 모델의 오프라인 계획으로 저장합니다</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>RAM</translation>
    </message>
    <message>
        <source>Open or select a TFLite model to see whether it fits a device and runs there.</source>
        <translation>TFLite 모델을 열거나 선택하면 장치에 들어가고 실행되는지 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>계획 중…</translation>
    </message>
    <message>
        <source>Store a better plan: %1 less</source>
        <translation>더 나은 계획 저장: %1 절약</translation>
    </message>
    <message>
        <source>The arena, as offset against time</source>
        <translation>시간에 따른 오프셋으로 본 아레나</translation>
    </message>
    <message>
        <source>node</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>at the peak</source>
        <translation>최대 지점</translation>
    </message>
    <message>
        <source>your RAM, less the persistent part</source>
        <translation>영구 부분을 뺀 RAM</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>스크래치</translation>
    </message>
    <message>
        <source>other tensors</source>
        <translation>다른 텐서</translation>
    </message>
    <message>
        <source>%1 bytes at %2</source>
        <translation>%2 위치에 %1바이트</translation>
    </message>
    <message>
        <source>Arithmetic: %1</source>
        <translation>연산 방식: %1</translation>
    </message>
    <message>
        <source>Whose rounding the model gets. Choose what your device runs</source>
        <translation>모델에 적용할 반올림 방식입니다. 장치에서 실행되는 것을 고르세요</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>연산 방식</translation>
    </message>
    <message>
        <source>Run in %1</source>
        <translation>%1(으)로 실행</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>장치</translation>
    </message>
    <message>
        <source>See whether a model fits a device and runs there</source>
        <translation>모델이 장치에 들어가고 실행되는지 확인</translation>
    </message>
    <message>
        <source>node %1 (%2), in %3.</source>
        <translation>노드 %1 (%2)의 %3.</translation>
    </message>
    <message>
        <source>Plan the memory for %1</source>
        <translation>%1용 메모리 계획</translation>
    </message>
    <message>
        <source>Store the tightest plan of the arena that is found, as the model&apos;s offline plan</source>
        <translation>찾은 것 중 가장 작은 아레나 계획을 모델의 오프라인 계획으로 저장</translation>
    </message>
    <message>
        <source>The targets take one TFLite model, but this file has the format &quot;%1&quot;.</source>
        <translation>대상은 TFLite 모델 하나를 받지만 이 파일의 형식은 &quot;%1&quot;입니다.</translation>
    </message>
    <message>
        <source>The model&apos;s plan must stay, since an accelerator&apos;s commands hold its offsets.</source>
        <translation>가속기의 명령에 오프셋이 들어 있으므로 모델의 계획을 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Convert the model again, with types that the operator takes.</source>
        <translation>연산자가 받는 타입으로 모델을 다시 변환하세요.</translation>
    </message>
    <message>
        <source>The compiler for %1 has left it on the CPU.</source>
        <translation>%1용 컴파일러가 CPU에 남겨 두었습니다.</translation>
    </message>
    <message>
        <source>It breaks no rule, but %1 takes only the largest partition.</source>
        <translation>규칙을 어기지 않지만 %1은(는) 가장 큰 파티션만 받습니다.</translation>
    </message>
    <message>
        <source>Vela plans its own memory and packs the weights. Open the compiled model for its figures.</source>
        <translation>Vela는 메모리를 직접 계획하고 가중치를 압축합니다. 그 수치는 컴파일된 모델을 열어 확인하세요.</translation>
    </message>
    <message>
        <source>Scratch memory is for a core with the DSP extension, such as a Cortex-M4 or M7.</source>
        <translation>스크래치 메모리는 Cortex-M4나 M7처럼 DSP 확장이 있는 코어 기준입니다.</translation>
    </message>
    <message>
        <source>Flash is the model alone, without the runtime&apos;s code.</source>
        <translation>플래시는 런타임 코드를 뺀 모델만의 크기입니다.</translation>
    </message>
    <message>
        <source>Its %1 of weights exceed the Edge TPU&apos;s cache of about 8 MB, so they are sent in each run.</source>
        <translation>가중치 %1이(가) 약 8 MB인 Edge TPU 캐시를 넘으므로 실행할 때마다 전송됩니다.</translation>
    </message>
    <message>
        <source>This runtime plans memory in its own way, so the offsets only show what lives when.</source>
        <translation>이 런타임은 메모리를 자체 방식으로 계획하므로 오프셋은 무엇이 언제 살아 있는지만 보여 줍니다.</translation>
    </message>
    <message>
        <source>These targets load TFLite files. Save the model as one first.</source>
        <translation>이 대상들은 TFLite 파일을 읽습니다. 먼저 모델을 그 형식으로 저장하세요.</translation>
    </message>
    <message>
        <source>Open dimensions count with their default size.</source>
        <translation>열린 차원은 기본 크기로 계산합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write bytes without separators, or a number with K, M or G, such as 256K or 1.5M.</source>
        <translation>&quot;%1&quot;은(는) 크기가 아닙니다. 구분 기호 없는 바이트 수, 또는 256K나 1.5M처럼 K, M, G가 붙은 수를 쓰세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) cannot run</source>
        <translation>
            <numerusform>노드 %n개 실행 불가</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) fall(s) back to the CPU</source>
        <translation>
            <numerusform>노드 %n개는 CPU에서 실행</numerusform>
        </translation>
    </message>
    <message>
        <source>every node runs there</source>
        <translation>모든 노드가 대상에서 실행</translation>
    </message>
    <message>
        <source>It neither fits nor runs on %1: it needs %2 and %3; %4.</source>
        <translation>%1에 들어가지도 실행되지도 않습니다: %2, %3 필요; %4.</translation>
    </message>
    <message>
        <source>It does not run on %1: %4; it needs %2 and %3.</source>
        <translation>%1에서 실행되지 않습니다: %4; %2, %3 필요.</translation>
    </message>
    <message>
        <source>It does not fit on %1: it needs %2 and %3; %4.</source>
        <translation>%1에 들어가지 않습니다: %2, %3 필요; %4.</translation>
    </message>
    <message>
        <source>Nothing of it runs on %1: %4; it needs %2 and %3.</source>
        <translation>%1에서 실행되는 부분이 없습니다: %4; %2, %3 필요.</translation>
    </message>
    <message>
        <source>It fits on %1: it needs %2 and %3; %4.</source>
        <translation>%1에 들어갑니다: %2, %3 필요; %4.</translation>
    </message>
    <message>
        <source>It runs on %1: it needs %2 and %3; %4.</source>
        <translation>%1에서 실행됩니다: %2, %3 필요; %4.</translation>
    </message>
    <message>
        <source>about %1 of RAM</source>
        <translation>RAM 약 %1</translation>
    </message>
    <message>
        <source>about %1 of your %2 of RAM</source>
        <translation>RAM %2 중 약 %1</translation>
    </message>
    <message>
        <source>%1 of flash</source>
        <translation>플래시 %1</translation>
    </message>
    <message>
        <source>%1 of your %2 of flash</source>
        <translation>플래시 %2 중 %1</translation>
    </message>
    <message>
        <source>CPU: cut off</source>
        <translation>CPU: 분리됨</translation>
    </message>
    <message>
        <source>unpacked once</source>
        <translation>한 번 풀림</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>파티션 %1</translation>
    </message>
    <message>
        <source>the inputs</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>node %1 (%2)</source>
        <translation>노드 %1 (%2)</translation>
    </message>
    <message>
        <source>node %1 (%2) of subgraph %3</source>
        <translation>서브그래프 %3의 노드 %1 (%2)</translation>
    </message>
    <message>
        <source>scratch of %1</source>
        <translation>%1의 스크래치</translation>
    </message>
    <message>
        <source>The subgraphs call each other more than %1 deep, or make more than %2 steps.</source>
        <translation>서브그래프가 %1단계보다 깊게 서로를 호출하거나 %2단계를 넘습니다.</translation>
    </message>
    <message>
        <source>The metadata %1 does not hold an offset for each of the model&apos;s %2 tensors, so TFLite Micro refuses the model. Remove that metadata.</source>
        <translation>메타데이터 %1에 모델의 텐서 %2개 각각의 오프셋이 없어 TFLite Micro가 모델을 거부합니다. 이 메타데이터를 제거하세요.</translation>
    </message>
    <message>
        <source>More than %1 pairs of tensors live at the same time, which is the limit of planning.</source>
        <translation>동시에 살아 있는 텐서 쌍이 계획의 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>runs on</source>
        <translation>실행 위치</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>%1, by the offline plan</source>
        <translation>%1 (오프라인 계획)</translation>
    </message>
    <message>
        <source>%1, as an estimate</source>
        <translation>%1 (추정)</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>바이트</translation>
    </message>
    <message>
        <source>lives from</source>
        <translation>생성</translation>
    </message>
    <message>
        <source>lives to</source>
        <translation>마지막 사용</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>실행 위치</translation>
    </message>
    <message>
        <source>Reshape the tensor before this node, and back after it.</source>
        <translation>이 노드 앞에서 텐서의 형상을 바꾸고 뒤에서 되돌리세요.</translation>
    </message>
    <message>
        <source>Split the tensor, and join the parts&apos; results.</source>
        <translation>텐서를 나누고 각 부분의 결과를 합치세요.</translation>
    </message>
    <message>
        <source>Use several nodes with smaller windows.</source>
        <translation>윈도가 더 작은 노드 여러 개를 쓰세요.</translation>
    </message>
    <message>
        <source>Use a smaller stride, and pool or slice after it.</source>
        <translation>더 작은 스트라이드를 쓰고 그 뒤에 풀링이나 슬라이스를 하세요.</translation>
    </message>
    <message>
        <source>Set a range for the output that is nearer to what it holds.</source>
        <translation>출력의 범위를 실제 값에 더 가깝게 설정하세요.</translation>
    </message>
    <message>
        <source>Export the model with fixed shapes and constant parameters.</source>
        <translation>고정된 형상과 상수 파라미터로 모델을 내보내세요.</translation>
    </message>
    <message>
        <source>Number of axes</source>
        <translation>축의 수</translation>
    </message>
    <message>
        <source>Size of an axis</source>
        <translation>축의 크기</translation>
    </message>
    <message>
        <source>Number of elements</source>
        <translation>요소 수</translation>
    </message>
    <message>
        <source>Size of the last axis</source>
        <translation>마지막 축의 크기</translation>
    </message>
    <message>
        <source>Number of rows</source>
        <translation>행의 수</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>배치 크기</translation>
    </message>
    <message>
        <source>Set the batch size to 1.</source>
        <translation>배치 크기를 1로 설정하세요.</translation>
    </message>
    <message>
        <source>Give the constant such values, and do the rest in another node.</source>
        <translation>상수를 그런 값으로 바꾸고 나머지는 다른 노드에서 처리하세요.</translation>
    </message>
    <message>
        <source>Number of scales</source>
        <translation>스케일 수</translation>
    </message>
    <message>
        <source>Quantise it with one scale for the whole tensor.</source>
        <translation>텐서 전체에 스케일 하나로 양자화하세요.</translation>
    </message>
    <message>
        <source>Number of outputs</source>
        <translation>출력 수</translation>
    </message>
    <message>
        <source>Use several such nodes, one after the other.</source>
        <translation>이런 노드 여러 개를 이어서 쓰세요.</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>스트라이드</translation>
    </message>
    <message>
        <source>Side of the window</source>
        <translation>윈도의 변</translation>
    </message>
    <message>
        <source>Height of the window</source>
        <translation>윈도의 높이</translation>
    </message>
    <message>
        <source>Area of the window</source>
        <translation>윈도의 넓이</translation>
    </message>
    <message>
        <source>Factor of the resizing</source>
        <translation>크기 조정 배율</translation>
    </message>
    <message>
        <source>Resize in steps of such factors.</source>
        <translation>그런 배율로 여러 번에 나누어 크기를 조정하세요.</translation>
    </message>
    <message>
        <source>Its scale over the output&apos;s</source>
        <translation>출력 스케일에 대한 스케일 비</translation>
    </message>
    <message>
        <source>Alpha times the input&apos;s scale over the output&apos;s</source>
        <translation>알파 × 입력 스케일 ÷ 출력 스케일</translation>
    </message>
    <message>
        <source>The products&apos; scale over the output&apos;s</source>
        <translation>출력 스케일에 대한 곱의 스케일 비</translation>
    </message>
    <message>
        <source>%1 takes no part of a graph in which a shape depends on the data.</source>
        <translation>%1은(는) 형상이 데이터에 따라 달라지는 그래프를 전혀 받지 않습니다.</translation>
    </message>
    <message>
        <source>It is computed, but %1 needs a constant here.</source>
        <translation>계산되는 값이지만 %1은(는) 여기에 상수가 필요합니다.</translation>
    </message>
    <message>
        <source>%1 takes no sparse weights.</source>
        <translation>%1은(는) 희소 가중치를 받지 않습니다.</translation>
    </message>
    <message>
        <source>Convert the model without sparsity.</source>
        <translation>희소화 없이 모델을 변환하세요.</translation>
    </message>
    <message>
        <source>%1 has no tensors of strings or lists.</source>
        <translation>%1에는 문자열이나 리스트 텐서가 없습니다.</translation>
    </message>
    <message>
        <source>Cut the model there, and do that part in your own code.</source>
        <translation>모델을 그 지점에서 자르고 그 부분은 직접 코드로 처리하세요.</translation>
    </message>
    <message>
        <source>%1 takes no node whose inputs are all constant.</source>
        <translation>%1은(는) 입력이 모두 상수인 노드를 받지 않습니다.</translation>
    </message>
    <message>
        <source>Replace its output by a constant.</source>
        <translation>그 출력을 상수로 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 needs it to have the output&apos;s scale and zero point.</source>
        <translation>%1은(는) 출력과 같은 스케일과 영점을 요구합니다.</translation>
    </message>
    <message>
        <source>Put a QUANTIZE to the output&apos;s scale before this node.</source>
        <translation>이 노드 앞에 출력 스케일로 바꾸는 QUANTIZE를 넣으세요.</translation>
    </message>
    <message>
        <source>%1 takes no stride that is larger than the window.</source>
        <translation>%1은(는) 윈도보다 큰 스트라이드를 받지 않습니다.</translation>
    </message>
    <message>
        <source>%1 needs the same dilation down and across.</source>
        <translation>%1은(는) 가로와 세로의 팽창률이 같아야 합니다.</translation>
    </message>
    <message>
        <source>Use equal dilations.</source>
        <translation>같은 팽창률을 쓰세요.</translation>
    </message>
    <message>
        <source>%1 needs one input of the output&apos;s shape.</source>
        <translation>%1은(는) 출력과 형상이 같은 입력 하나가 필요합니다.</translation>
    </message>
    <message>
        <source>Tile one of the inputs first.</source>
        <translation>먼저 입력 하나를 타일링하세요.</translation>
    </message>
    <message>
        <source>%1 pads only height and width.</source>
        <translation>%1은(는) 높이와 너비만 패딩합니다.</translation>
    </message>
    <message>
        <source>Concatenate a constant instead.</source>
        <translation>대신 상수를 이어 붙이세요.</translation>
    </message>
    <message>
        <source>%1 moves the channels only in a tensor with two axes above 1.</source>
        <translation>%1은(는) 크기가 1보다 큰 축이 둘인 텐서에서만 채널을 옮깁니다.</translation>
    </message>
    <message>
        <source>Export the model with its channels last.</source>
        <translation>채널이 마지막에 오도록 모델을 내보내세요.</translation>
    </message>
    <message>
        <source>%1 does this only along the last axis.</source>
        <translation>%1은(는) 마지막 축에서만 이 연산을 합니다.</translation>
    </message>
    <message>
        <source>%1 does not reduce the batch axis.</source>
        <translation>%1은(는) 배치 축을 축소하지 않습니다.</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>%1 미만</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1 이하</translation>
    </message>
    <message>
        <source>%1 to less than %2</source>
        <translation>%1 이상 %2 미만</translation>
    </message>
    <message>
        <source>Connect a constant to it; a bias may be all zeros.</source>
        <translation>상수를 연결하세요. 바이어스는 모두 0이어도 됩니다.</translation>
    </message>
    <message>
        <source>Cut the model there, and work with the indices in your own code.</source>
        <translation>모델을 그 지점에서 자르고 인덱스는 직접 코드로 처리하세요.</translation>
    </message>
    <message>
        <source>Quantise the activations too, or keep these weights as float32.</source>
        <translation>활성값도 양자화하거나 이 가중치를 float32로 두세요.</translation>
    </message>
    <message>
        <source>Leave this node in float32, between a DEQUANTIZE and a QUANTIZE.</source>
        <translation>이 노드를 DEQUANTIZE와 QUANTIZE 사이에서 float32로 두세요.</translation>
    </message>
    <message>
        <source>Convert the tensor to such a type.</source>
        <translation>텐서를 그런 타입으로 변환하세요.</translation>
    </message>
    <message>
        <source>%1: %2, but %3 takes %4.</source>
        <translation>%1: %2, 그러나 %3의 허용값은 %4입니다.</translation>
    </message>
    <message>
        <source>Change the option, and do what it did in a node of its own.</source>
        <translation>옵션을 바꾸고 그 역할은 별도의 노드에서 처리하세요.</translation>
    </message>
    <message>
        <source>That is so at node %1.</source>
        <translation>노드 %1이(가) 그렇습니다.</translation>
    </message>
    <message>
        <source>Register a kernel of your own, or cut the model there and do that part in your own code.</source>
        <translation>직접 만든 커널을 등록하거나, 모델을 그 지점에서 자르고 그 부분은 직접 코드로 처리하세요.</translation>
    </message>
    <message>
        <source>Build it from other operators, or cut the model there and do that part in your own code.</source>
        <translation>다른 연산자로 구성하거나, 모델을 그 지점에서 자르고 그 부분은 직접 코드로 처리하세요.</translation>
    </message>
    <message>
        <source>TFLite without a delegate</source>
        <translation>델리게이트 없는 TFLite</translation>
    </message>
    <message>
        <source>TFLite by default</source>
        <translation>기본 설정의 TFLite</translation>
    </message>
    <message>
        <source>TFLite Micro and CMSIS-NN</source>
        <translation>TFLite Micro와 CMSIS-NN</translation>
    </message>
    <message>
        <source>a GPU delegate</source>
        <translation>GPU 델리게이트</translation>
    </message>
    <message>
        <source>TFLite&apos;s reference kernels</source>
        <translation>TFLite의 참조 커널</translation>
    </message>
    <message>
        <source>The values match in another arithmetic: %1.</source>
        <translation>다른 연산 방식에서 값이 일치합니다: %1.</translation>
    </message>
    <message>
        <source>No arithmetic matches. The nearest is %1, which first departs at %2</source>
        <translation>일치하는 연산 방식이 없습니다. 가장 가까운 것은 %1이며 처음 달라지는 곳은 %2</translation>
    </message>
    <message>
        <source>C source of more than %1 is not read.</source>
        <translation>%1보다 큰 C 소스는 읽지 않습니다.</translation>
    </message>
    <message>
        <source>No array in this C source holds the bytes of a TFLite, circle or ExecuTorch model. If it only declares one, open the file that defines it.</source>
        <translation>이 C 소스에는 TFLite, circle 또는 ExecuTorch 모델의 바이트를 담은 배열이 없습니다. 선언만 있다면 정의가 있는 파일을 여세요.</translation>
    </message>
    <message>
        <source>The array &quot;%1&quot; in line %2</source>
        <translation>%2행의 배열 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The source holds %1 models. This is the first, &quot;%2&quot;; the others open from its list of arrays.</source>
        <translation>소스에 모델이 %1개 있습니다. 이것은 첫 번째인 &quot;%2&quot;이며 나머지는 배열 목록에서 열 수 있습니다.</translation>
    </message>
    <message>
        <source>Other arrays</source>
        <translation>다른 배열</translation>
    </message>
    <message>
        <source>Model in C source</source>
        <translation>C 소스의 모델</translation>
    </message>
    <message>
        <source>The array now has %1 bytes instead of %2. Change that wherever another file states it.</source>
        <translation>배열이 이제 %2바이트가 아니라 %1바이트입니다. 다른 파일에 적힌 크기도 바꾸세요.</translation>
    </message>
    <message>
        <source>C cannot include a header of such a name</source>
        <translation>C는 그런 이름의 헤더를 포함할 수 없습니다</translation>
    </message>
    <message>
        <source>its header would replace the file that is open. Choose another name</source>
        <translation>헤더가 열려 있는 파일을 덮어쓰게 됩니다. 다른 이름을 고르세요</translation>
    </message>
    <message>
        <source>%1, which Netloupe did not write and whose name the new header takes</source>
        <translation>Netloupe가 쓰지 않았고 새 헤더와 이름이 같은 %1</translation>
    </message>
    <message>
        <source>The array &quot;%1&quot; is cut short.</source>
        <translation>배열 &quot;%1&quot;이(가) 중간에 끊겼습니다.</translation>
    </message>
    <message>
        <source>Line %1: the array &quot;%2&quot; goes on with &quot;%3&quot;, where a byte or a comma should be.</source>
        <translation>%1행: 배열 &quot;%2&quot;에서 바이트나 쉼표가 와야 할 곳에 &quot;%3&quot;이(가) 있습니다.</translation>
    </message>
    <message>
        <source>The header lists operators that need a kernel of your own.</source>
        <translation>헤더에 직접 만든 커널이 필요한 연산자가 적혀 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>TFLite Micro cannot run %n node(s) of this model. Fit says why.</source>
        <translation>
            <numerusform>TFLite Micro는 이 모델의 노드 %n개를 실행할 수 없습니다. 이유는 &quot;장치&quot;에서 확인하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not an ExecuTorch program: it lacks the identifier ET12.</source>
        <translation>ExecuTorch 프로그램이 아닙니다. 식별자 ET12가 없습니다.</translation>
    </message>
    <message>
        <source>ExecuTorch program</source>
        <translation>ExecuTorch 프로그램</translation>
    </message>
    <message>
        <source>The file names far more operands than its size can hold.</source>
        <translation>파일 크기에 담길 수 있는 것보다 훨씬 많은 피연산자가 적혀 있습니다.</translation>
    </message>
    <message>
        <source>The index %1 lies outside a list of %2.</source>
        <translation>인덱스 %1이(가) 길이 %2인 목록을 벗어납니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; overflows float16, whose largest value is 65504.</source>
        <translation>&quot;%1&quot;이(가) 최댓값이 65504인 float16에서 오버플로됩니다.</translation>
    </message>
    <message>
        <source>The inputs are random; real data may blame another layer.</source>
        <translation>입력이 무작위입니다. 실제 데이터에서는 다른 레이어가 원인일 수 있습니다.</translation>
    </message>
    <message>
        <source>One model under the rounding of two runtimes: %1</source>
        <translation>한 모델을 두 런타임의 반올림으로 비교: %1</translation>
    </message>
    <message>
        <source>Do %1 and %2 agree? Both get the inputs of the Run panel.</source>
        <translation>%1과(와) %2이(가) 일치할까요? 둘 다 실행 패널의 입력을 받습니다.</translation>
    </message>
    <message>
        <source>Export C source, with a header that has the operator resolver and the arena&apos;s size</source>
        <translation>연산자 리졸버와 아레나 크기가 든 헤더와 함께 C 소스 내보내기</translation>
    </message>
    <message>
        <source>Saved %1. It is now the open file, and each save renews its header.</source>
        <translation>%1을(를) 저장했습니다. 이제 이 파일이 열려 있으며 저장할 때마다 헤더도 새로 씁니다.</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>See all</source>
        <translation>전체 보기</translation>
    </message>
    <message>
        <source>No command that can be used now has these words.</source>
        <translation>지금 쓸 수 있는 명령 중 이 단어가 든 것이 없습니다.</translation>
    </message>
    <message>
        <source>Memory, arena, RAM, flash and unsupported operators on a device: %1</source>
        <translation>장치의 메모리, 아레나, RAM, 플래시, 지원되지 않는 연산자: %1</translation>
    </message>
    <message>
        <source>Node %1 (%2) adds the most error: by itself it has %3.</source>
        <translation>노드 %1 (%2)이(가) 가장 큰 오차를 더합니다. 단독으로 %3입니다.</translation>
    </message>
    <message>
        <source>Node %1 (%2) adds the most error; with what it inherits it has %3.</source>
        <translation>노드 %1 (%2)이(가) 가장 큰 오차를 더합니다. 이어받은 오차를 포함하면 %3입니다.</translation>
    </message>
    <message>
        <source>They differ, by no more than rounding explains.</source>
        <translation>차이가 있지만 반올림으로 설명되는 정도입니다.</translation>
    </message>
    <message>
        <source>Both choose the same class.</source>
        <translation>둘 다 같은 클래스를 고릅니다.</translation>
    </message>
    <message>
        <source>That is what the CPU runs where %1 does not.</source>
        <translation>%1이(가) 맡지 않는 부분은 CPU에서 이것으로 실행됩니다.</translation>
    </message>
    <message>
        <source>It breaks no rule, but %1 takes only the first stretch of nodes that it can run.</source>
        <translation>규칙을 어기지 않지만 %1은(는) 실행할 수 있는 첫 구간만 받습니다.</translation>
    </message>
    <message>
        <source>It fits, but runs only in part on %1: %4; it needs %2 and %3.</source>
        <translation>들어가지만 일부만 %1에서 실행됩니다: %4; %2, %3 필요.</translation>
    </message>
    <message>
        <source>It runs only in part on %1: %4; it needs %2 and %3.</source>
        <translation>일부만 %1에서 실행됩니다: %4; %2, %3 필요.</translation>
    </message>
    <message>
        <source>That is %1 too much RAM, which a better plan would save.</source>
        <translation>RAM이 %1 초과되며, 더 나은 계획으로 줄일 수 있습니다.</translation>
    </message>
    <message>
        <source>That is %1 too much RAM.</source>
        <translation>RAM이 %1 초과됩니다.</translation>
    </message>
    <message>
        <source>Quantise this part of the model to int8, with a representative dataset.</source>
        <translation>대표 데이터셋으로 모델의 이 부분을 int8로 양자화하세요.</translation>
    </message>
    <message>
        <source>As</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>The outputs are equal.</source>
        <translation>출력은 같습니다.</translation>
    </message>
    <message>
        <source>%1 takes no scales by blocks.</source>
        <translation>%1은(는) 블록 단위 스케일을 받지 않습니다.</translation>
    </message>
    <message>
        <source>Quantise it with a scale for each channel.</source>
        <translation>채널마다 스케일 하나로 양자화하세요.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>정밀도</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>재현율</translation>
    </message>
    <message>
        <source>True, and chosen:</source>
        <translation>정답과 예측:</translation>
    </message>
    <message>
        <source>Worst mistakes</source>
        <translation>가장 큰 오답</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>정답 클래스</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>예측</translation>
    </message>
    <message>
        <source>Measure accuracy, mAP or mean IoU on a labelled set</source>
        <translation>레이블된 데이터셋에서 정확도, mAP 또는 평균 IoU 측정</translation>
    </message>
    <message>
        <source>One or several; the others are set against the first</source>
        <translation>하나 이상. 나머지는 첫 모델과 비교합니다</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>평가</translation>
    </message>
    <message>
        <source>Exit 1 if a model&apos;s accuracy, mAP or mean IoU is below this</source>
        <translation>모델의 정확도, mAP 또는 평균 IoU가 이보다 낮으면 1로 종료</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>이득</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>채택</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>SQNR alone</source>
        <translation>단독 SQNR</translation>
    </message>
    <message>
        <source>In 16 bits</source>
        <translation>16비트</translation>
    </message>
    <message>
        <source>In float</source>
        <translation>부동소수점</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>정확도</translation>
    </message>
    <message>
        <source>%1 is the float model itself. Give the result another name.</source>
        <translation>%1은(는) 부동소수점 모델 자체입니다. 결과에 다른 이름을 지정하세요.</translation>
    </message>
    <message>
        <source>The weights alone need no samples, so those are not read.</source>
        <translation>가중치만 변환할 때는 샘플이 필요 없으므로 읽지 않습니다.</translation>
    </message>
    <message>
        <source>Nothing is written, since nothing would change. To quantise anew, start from the float model.</source>
        <translation>바뀌는 것이 없어 아무것도 쓰지 않습니다. 새로 양자화하려면 부동소수점 모델에서 시작하세요.</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>레시피</translation>
    </message>
    <message>
        <source>Weights are int8 with either. Default: int8</source>
        <translation>어느 쪽이든 가중치는 int8입니다. 기본값: int8</translation>
    </message>
    <message>
        <source>Store only the weights in this type; that takes no samples</source>
        <translation>가중치만 이 타입으로 저장. 샘플이 필요 없습니다</translation>
    </message>
    <message>
        <source>Inputs and outputs are integers too, as microcontrollers want</source>
        <translation>마이크로컨트롤러에 맞게 입력과 출력도 정수로</translation>
    </message>
    <message>
        <source>Leave this node in float: its index, or a tensor that it computes</source>
        <translation>이 노드를 부동소수점으로 유지: 인덱스 또는 노드가 계산하는 텐서</translation>
    </message>
    <message>
        <source>Give this node, and those that read it, 16-bit activations</source>
        <translation>이 노드와 이를 읽는 노드에 16비트 활성값 사용</translation>
    </message>
    <message>
        <source>Choose such nodes until sqnr_db=30 or accuracy=0.9 is met; exit 1 if it is not</source>
        <translation>sqnr_db=30 또는 accuracy=0.9를 달성할 때까지 이런 노드를 선택. 달성하지 못하면 1로 종료</translation>
    </message>
    <message>
        <source>List what quantising each node alone would cost</source>
        <translation>노드를 하나씩만 양자화할 때의 손실 나열</translation>
    </message>
    <message>
        <source>Do not try this step</source>
        <translation>이 단계를 시도하지 않음</translation>
    </message>
    <message>
        <source>Quantise a float model on your samples</source>
        <translation>샘플로 부동소수점 모델 양자화</translation>
    </message>
    <message>
        <source>A TFLite, circle or ONNX model. In a quantised one, shared scales are mended</source>
        <translation>TFLite, circle 또는 ONNX 모델. 양자화된 모델에서는 공유 스케일을 고칩니다</translation>
    </message>
    <message>
        <source>Write accuracy, layer errors and fit as one HTML page</source>
        <translation>정확도, 레이어 오차, 장치 적합성을 HTML 페이지 하나로 작성</translation>
    </message>
    <message>
        <source>Labelled sets</source>
        <translation>레이블된 데이터셋</translation>
    </message>
    <message>
        <source>The answers, if the set does not hold them: classes, COCO JSON, or a folder of YOLO texts or of masks</source>
        <translation>데이터셋에 정답이 없을 때의 정답: 클래스, COCO JSON, 또는 YOLO 텍스트나 마스크 폴더</translation>
    </message>
    <message>
        <source>No samples are given. Name a folder or a file with --inputs.</source>
        <translation>샘플이 지정되지 않았습니다. --inputs로 폴더나 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>혼동 행렬</translation>
    </message>
    <message>
        <source>Rows are true classes. These %1 of %2 are confused most.</source>
        <translation>행은 정답 클래스입니다. %2개 중 가장 많이 혼동되는 %1개입니다.</translation>
    </message>
    <message>
        <source>Rows are true classes, and columns the model&apos;s.</source>
        <translation>행은 정답 클래스, 열은 모델의 예측입니다.</translation>
    </message>
    <message>
        <source>%1, taken for %2</source>
        <translation>%1, %2(으)로 예측됨</translation>
    </message>
    <message>
        <source>%1 with edits</source>
        <translation>편집된 %1</translation>
    </message>
    <message>
        <source>Evaluate again</source>
        <translation>다시 평가</translation>
    </message>
    <message>
        <source>Tick several to see which items change</source>
        <translation>여러 개를 선택하면 달라지는 샘플을 볼 수 있습니다</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>A file of samples…</source>
        <translation>샘플 파일…</translation>
    </message>
    <message>
        <source>A folder of samples…</source>
        <translation>샘플 폴더…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Open a model to measure how well it does on labelled samples.</source>
        <translation>레이블된 샘플에서의 성능을 측정하려면 모델을 여세요.</translation>
    </message>
    <message>
        <source>Choose labelled samples: a folder for each class, a table, an npz or HDF5 file of samples and classes, or pictures with COCO or YOLO boxes or with masks.</source>
        <translation>레이블된 샘플을 선택하세요: 클래스별 폴더, 표, 샘플과 클래스가 든 npz 또는 HDF5 파일, 또는 COCO나 YOLO 박스나 마스크가 있는 이미지.</translation>
    </message>
    <message>
        <source>The evaluation is set up, and has not been run yet.</source>
        <translation>평가가 설정되었지만 아직 실행되지 않았습니다.</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>평가 중…</translation>
    </message>
    <message>
        <source>The evaluation was cancelled.</source>
        <translation>평가가 취소되었습니다.</translation>
    </message>
    <message>
        <source>Items, against the first model</source>
        <translation>첫 모델 대비 샘플</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>나빠짐</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>좋아짐</translation>
    </message>
    <message>
        <source>Of what the model gave this class, the share that is right</source>
        <translation>모델이 이 클래스로 예측한 것 중 맞은 비율</translation>
    </message>
    <message>
        <source>Of this class, the share that the model found</source>
        <translation>이 클래스 중 모델이 찾아낸 비율</translation>
    </message>
    <message>
        <source>Changed (%1)</source>
        <translation>달라짐 (%1)</translation>
    </message>
    <message>
        <source>Mistakes on %1</source>
        <translation>%1의 오답</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>오답</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>없습니다.</translation>
    </message>
    <message>
        <source>Reading the item</source>
        <translation>샘플 읽는 중</translation>
    </message>
    <message>
        <source>Click to run it and look inside.</source>
        <translation>클릭하면 실행하고 내부를 살펴봅니다.</translation>
    </message>
    <message>
        <source>Choose the samples</source>
        <translation>샘플 선택</translation>
    </message>
    <message>
        <source>True classes or COCO boxes from a file…</source>
        <translation>파일에서 정답 클래스 또는 COCO 박스…</translation>
    </message>
    <message>
        <source>YOLO texts or masks from a folder…</source>
        <translation>폴더에서 YOLO 텍스트 또는 마스크…</translation>
    </message>
    <message>
        <source>Class names from a file…</source>
        <translation>파일에서 클래스 이름…</translation>
    </message>
    <message>
        <source>Stop using %1</source>
        <translation>%1 사용 중지</translation>
    </message>
    <message>
        <source>Pixel range</source>
        <translation>픽셀 범위</translation>
    </message>
    <message>
        <source>As the model says, or as does best</source>
        <translation>모델이 명시한 대로, 또는 결과가 가장 좋은 대로</translation>
    </message>
    <message>
        <source>Resizing</source>
        <translation>크기 조정</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>늘이기</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>자르기</translation>
    </message>
    <message>
        <source>16 bits</source>
        <translation>16비트</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>부동소수점</translation>
    </message>
    <message>
        <source>Of the outputs before any softmax, if only this node were quantised. The lowest costs most.</source>
        <translation>이 노드만 양자화했을 때 소프트맥스 이전 출력의 값입니다. 낮을수록 손실이 큽니다.</translation>
    </message>
    <message>
        <source>Keeps its output in 16 bits, for the nodes that read it too</source>
        <translation>출력을 16비트로 유지합니다. 이를 읽는 노드에도 적용됩니다</translation>
    </message>
    <message>
        <source>Keeps its weights and its arithmetic in float</source>
        <translation>가중치와 연산을 부동소수점으로 유지합니다</translation>
    </message>
    <message>
        <source>Quality against size</source>
        <translation>크기 대비 품질</translation>
    </message>
    <message>
        <source>Quality against size. Click a point to take it.</source>
        <translation>크기 대비 품질. 점을 클릭하면 적용합니다.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>%1 at %2. Nodes in 16 bits: %3, in float: %4.</source>
        <translation>%2에서 %1. 16비트 노드: %3, 부동소수점 노드: %4.</translation>
    </message>
    <message>
        <source>The model to quantise</source>
        <translation>양자화할 모델</translation>
    </message>
    <message>
        <source>16-bit activations</source>
        <translation>16비트 활성값</translation>
    </message>
    <message>
        <source>int8 weights alone</source>
        <translation>int8 가중치만</translation>
    </message>
    <message>
        <source>float16 weights alone</source>
        <translation>float16 가중치만</translation>
    </message>
    <message>
        <source>Integer ports</source>
        <translation>정수 포트</translation>
    </message>
    <message>
        <source>30 dB or 90%</source>
        <translation>30 dB 또는 90%</translation>
    </message>
    <message>
        <source>Quantise</source>
        <translation>양자화</translation>
    </message>
    <message>
        <source>Compare with the original</source>
        <translation>원본과 비교</translation>
    </message>
    <message>
        <source>Evaluate both</source>
        <translation>둘 다 평가</translation>
    </message>
    <message>
        <source>An SQNR or an accuracy. The worst nodes are kept in 16 bits or in float until it is met.</source>
        <translation>SQNR 또는 정확도입니다. 달성할 때까지 가장 나쁜 노드를 16비트나 부동소수점으로 유지합니다.</translation>
    </message>
    <message>
        <source>Quantising…</source>
        <translation>양자화 중…</translation>
    </message>
    <message>
        <source>The model has changed meanwhile. Quantise it again.</source>
        <translation>그 사이 모델이 바뀌었습니다. 다시 양자화하세요.</translation>
    </message>
    <message>
        <source>Open a float TFLite, circle or ONNX model to quantise it.</source>
        <translation>양자화할 부동소수점 TFLite, circle 또는 ONNX 모델을 여세요.</translation>
    </message>
    <message>
        <source>Choose a hundred or so samples that are like what the model will see. They need no labels.</source>
        <translation>모델이 실제로 볼 데이터와 비슷한 샘플을 백 개쯤 선택하세요. 레이블은 필요 없습니다.</translation>
    </message>
    <message>
        <source>Click Quantise. The result is an edit, which can be undone, and is saved under a new name.</source>
        <translation>양자화를 클릭하세요. 결과는 되돌릴 수 있는 편집이며 새 이름으로 저장됩니다.</translation>
    </message>
    <message>
        <source>This model is quantised already. Quantise looks for tensors of unlike range that share a scale, and mends them.</source>
        <translation>이 모델은 이미 양자화되어 있습니다. 양자화는 범위가 다른데 스케일을 공유하는 텐서를 찾아 고칩니다.</translation>
    </message>
    <message>
        <source>On the samples that were held out, over the steps before it</source>
        <translation>따로 떼어 둔 샘플에서, 이전 단계 대비</translation>
    </message>
    <message>
        <source>Export report…</source>
        <translation>보고서 내보내기…</translation>
    </message>
    <message>
        <source>One HTML page for a colleague, with accuracy, layer errors and fit</source>
        <translation>정확도, 레이어 오차, 장치 적합성을 담은 공유용 HTML 페이지</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>평가</translation>
    </message>
    <message>
        <source>Measure how well a model does on labelled samples</source>
        <translation>레이블된 샘플에서 모델의 성능 측정</translation>
    </message>
    <message>
        <source>Accuracy, precision, recall, confusion matrix, mistakes, mAP and IoU</source>
        <translation>정확도, 정밀도, 재현율, 혼동 행렬, 오답, mAP, IoU</translation>
    </message>
    <message>
        <source>Make an int8 model of a float one</source>
        <translation>부동소수점 모델을 int8 모델로 만들기</translation>
    </message>
    <message>
        <source>Quantize or calibrate to int8, int16 or float16, and mend shared scales</source>
        <translation>int8, int16, float16으로 양자화 또는 캘리브레이션하고 공유 스케일 고치기</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>보고서 내보내기</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>웹 페이지 (*.html)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>보고서 작성 중</translation>
    </message>
    <message>
        <source>The classes go from 1 to %1, so 1 is taken for the model&apos;s first.</source>
        <translation>클래스가 1부터 %1까지이므로 1을 모델의 첫 클래스로 간주합니다.</translation>
    </message>
    <message>
        <source>The metadata %1 is damaged, or from a later version of Netloupe.</source>
        <translation>메타데이터 %1이(가) 손상되었거나 더 새로운 Netloupe 버전의 것입니다.</translation>
    </message>
    <message>
        <source>Store the weights as %1</source>
        <translation>가중치를 %1(으)로 저장</translation>
    </message>
    <message>
        <source>Quantise the model</source>
        <translation>모델 양자화</translation>
    </message>
    <message>
        <source>Separate the scales of %1</source>
        <translation>%1의 스케일 분리</translation>
    </message>
    <message>
        <source>Concatenate in float, and give each input a range of its own</source>
        <translation>부동소수점으로 연결하고 입력마다 고유한 범위 지정</translation>
    </message>
    <message>
        <source>This quantisation was found for other weights or nodes. Quantise the model again.</source>
        <translation>이 양자화는 다른 가중치나 노드에 대해 구한 것입니다. 모델을 다시 양자화하세요.</translation>
    </message>
    <message>
        <source>A package cannot be quantised as a whole. Quantise each of its models.</source>
        <translation>패키지는 통째로 양자화할 수 없습니다. 모델을 하나씩 양자화하세요.</translation>
    </message>
    <message>
        <source>Only TFLite, circle and ONNX models can be quantised.</source>
        <translation>TFLite, circle, ONNX 모델만 양자화할 수 있습니다.</translation>
    </message>
    <message>
        <source>Only a concatenation whose result goes straight to an output can be moved to float.</source>
        <translation>결과가 바로 출력으로 가는 연결만 부동소수점으로 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>Give a minimum and a maximum for each of the %1 inputs.</source>
        <translation>입력 %1개 각각에 최솟값과 최댓값을 지정하세요.</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>%1행: %2.</translation>
    </message>
    <message>
        <source>COCO&apos;s annotations have the lists &quot;images&quot; and &quot;annotations&quot;, and this file has not.</source>
        <translation>COCO 어노테이션에는 &quot;images&quot;와 &quot;annotations&quot; 목록이 있어야 하는데 이 파일에는 없습니다.</translation>
    </message>
    <message>
        <source>It needs a &quot;bbox&quot; of four numbers and a &quot;category_id&quot;.</source>
        <translation>숫자 네 개로 된 &quot;bbox&quot;와 &quot;category_id&quot;가 필요합니다.</translation>
    </message>
    <message>
        <source>Two pictures have one name, so their annotations cannot be told apart.</source>
        <translation>두 이미지의 이름이 같아 어노테이션을 구별할 수 없습니다.</translation>
    </message>
    <message>
        <source>It names none of the pictures, such as %1.</source>
        <translation>%1 등 어떤 이미지도 언급하지 않습니다.</translation>
    </message>
    <message>
        <source>Pictures that the annotations do not list are left out: %1.</source>
        <translation>어노테이션에 없는 이미지는 제외합니다: %1.</translation>
    </message>
    <message>
        <source>Pictures that are listed but not in the folder are left out: %1.</source>
        <translation>목록에는 있으나 폴더에 없는 이미지는 제외합니다: %1.</translation>
    </message>
    <message>
        <source>Annotation %1</source>
        <translation>어노테이션 %1</translation>
    </message>
    <message>
        <source>Its &quot;image_id&quot; is that of no image.</source>
        <translation>&quot;image_id&quot;에 해당하는 이미지가 없습니다.</translation>
    </message>
    <message>
        <source>Line %1 is not a class&apos;s index and the centre, width and height of a box.</source>
        <translation>%1행은 클래스 인덱스와 박스의 중심, 너비, 높이가 아닙니다.</translation>
    </message>
    <message>
        <source>Line %1 is not in shares of the picture, from 0 to 1.</source>
        <translation>%1행은 0에서 1 사이의 이미지 비율이 아닙니다.</translation>
    </message>
    <message>
        <source>It holds no text or mask that is named like a picture, such as %1.</source>
        <translation>%1 등 이미지와 이름이 같은 텍스트나 마스크가 없습니다.</translation>
    </message>
    <message>
        <source>Pictures without a text are taken to show no object: %1.</source>
        <translation>텍스트가 없는 이미지는 객체가 없는 것으로 간주합니다: %1.</translation>
    </message>
    <message>
        <source>Pictures without a mask are left out: %1.</source>
        <translation>마스크가 없는 이미지는 제외합니다: %1.</translation>
    </message>
    <message>
        <source>The output is %1, which is not one score for each class.</source>
        <translation>출력이 %1이며, 클래스별 점수가 아닙니다.</translation>
    </message>
    <message>
        <source>The set has the class %1, but the model has only %2 classes.</source>
        <translation>데이터셋에 클래스 %1이(가) 있지만 모델의 클래스는 %2개뿐입니다.</translation>
    </message>
    <message>
        <source>The model&apos;s classes are those of the set plus 1, so its first is taken for a background.</source>
        <translation>모델의 클래스가 데이터셋보다 1씩 크므로 첫 클래스를 배경으로 간주합니다.</translation>
    </message>
    <message>
        <source>The model&apos;s classes are taken for the categories in the order of their ids (--labels).</source>
        <translation>모델의 클래스를 ID 순서의 카테고리로 간주합니다(--labels).</translation>
    </message>
    <message>
        <source>The model&apos;s classes are taken for the categories&apos; ids less 1 (--labels).</source>
        <translation>모델의 클래스를 카테고리 ID에서 1을 뺀 값으로 간주합니다(--labels).</translation>
    </message>
    <message>
        <source>The model&apos;s classes are taken for the categories&apos; ids (--labels).</source>
        <translation>모델의 클래스를 카테고리 ID로 간주합니다(--labels).</translation>
    </message>
    <message>
        <source>Categories that are not among the model&apos;s labels: %1.</source>
        <translation>모델의 레이블에 없는 카테고리: %1.</translation>
    </message>
    <message>
        <source>Among the best five</source>
        <translation>상위 5개 안</translation>
    </message>
    <message>
        <source>mAP at IoU 0.5</source>
        <translation>IoU 0.5에서의 mAP</translation>
    </message>
    <message>
        <source>Pixels that are right</source>
        <translation>맞은 픽셀</translation>
    </message>
    <message>
        <source>Mean IoU</source>
        <translation>평균 IoU</translation>
    </message>
    <message>
        <source>mAP is %1 on %2 pictures, and %3 at an IoU of 0.5.</source>
        <translation>이미지 %2개에서 mAP는 %1이고, IoU 0.5에서는 %3입니다.</translation>
    </message>
    <message>
        <source>The mean IoU is %1 on %2 pictures, and %3 of the pixels are right.</source>
        <translation>이미지 %2개에서 평균 IoU는 %1이고, 픽셀의 %3가 맞습니다.</translation>
    </message>
    <message>
        <source>%1 of %2 items are right: %3 (95% interval: %4 to %5).</source>
        <translation>샘플 %2개 중 %1개가 맞습니다: %3 (95% 구간: %4~%5).</translation>
    </message>
    <message>
        <source>%1 does the same as %2 on every item.</source>
        <translation>%1은(는) 모든 샘플에서 %2와(과) 같습니다.</translation>
    </message>
    <message>
        <source>Against %1, %2 is worse on %3 items and better on %4.</source>
        <translation>%1 대비 %2은(는) 샘플 %3개에서 나쁘고 %4개에서 좋습니다.</translation>
    </message>
    <message>
        <source>That is more than chance.</source>
        <translation>우연으로 보기 어려운 차이입니다.</translation>
    </message>
    <message>
        <source>That may be chance.</source>
        <translation>우연일 수 있습니다.</translation>
    </message>
    <message>
        <source>The samples are taken without their answers. %1</source>
        <translation>샘플을 정답 없이 사용합니다. %1</translation>
    </message>
    <message>
        <source>The samples come without answers. Give a folder for each class, a file that holds the classes too, or --truth.</source>
        <translation>샘플에 정답이 없습니다. 클래스별 폴더, 클래스도 담긴 파일, 또는 --truth를 지정하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no samples.</source>
        <translation>&quot;%1&quot;에 샘플이 없습니다.</translation>
    </message>
    <message>
        <source>Boxes and masks in files of their own need a folder of pictures, and a model that takes those.</source>
        <translation>별도 파일의 박스와 마스크에는 이미지 폴더와 이미지를 받는 모델이 필요합니다.</translation>
    </message>
    <message>
        <source>The model does not say its pixel range. %1 is taken, which did as well as any other on %2 items (%3).</source>
        <translation>모델이 픽셀 범위를 명시하지 않습니다. 샘플 %2개에서 다른 범위 못지않았던 %1을(를) 사용합니다(%3).</translation>
    </message>
    <message>
        <source>The model does not say its pixel range. %1 is taken, which did best on %2 items (%3).</source>
        <translation>모델이 픽셀 범위를 명시하지 않습니다. 샘플 %2개에서 가장 좋았던 %1을(를) 사용합니다(%3).</translation>
    </message>
    <message>
        <source>None of these items has an answer.</source>
        <translation>이 샘플들에는 정답이 없습니다.</translation>
    </message>
    <message>
        <source>The set has boxes or masks, but the model takes no picture.</source>
        <translation>데이터셋에 박스나 마스크가 있지만 모델이 이미지를 받지 않습니다.</translation>
    </message>
    <message>
        <source>The set has boxes, but the model&apos;s outputs are not those of a known kind of detector.</source>
        <translation>데이터셋에 박스가 있지만 모델의 출력이 알려진 검출기의 것이 아닙니다.</translation>
    </message>
    <message>
        <source>Its mask is %1, which is not a class for each pixel.</source>
        <translation>마스크가 %1이며, 픽셀별 클래스가 아닙니다.</translation>
    </message>
    <message>
        <source>Its mask has colours, which do not say their classes. Save it in grey or with a palette.</source>
        <translation>마스크의 색으로는 클래스를 알 수 없습니다. 회색조나 팔레트로 저장하세요.</translation>
    </message>
    <message>
        <source>The set has masks, but no output of the model is one.</source>
        <translation>데이터셋에 마스크가 있지만 모델의 출력 중에는 마스크가 없습니다.</translation>
    </message>
    <message>
        <source>The samples are %1, and are arranged as the input needs.</source>
        <translation>샘플이 %1이며, 입력에 맞게 배열합니다.</translation>
    </message>
    <message>
        <source>The samples are %1, and are taken in the scale of the other model&apos;s input.</source>
        <translation>샘플이 %1이며, 다른 모델 입력의 스케일로 해석합니다.</translation>
    </message>
    <message>
        <source>The samples are %1 without a scale, and are taken as real values.</source>
        <translation>샘플이 스케일 없는 %1이며, 실수값으로 해석합니다.</translation>
    </message>
    <message>
        <source>None of its tensors holds samples for the input %1. It has %2.</source>
        <translation>입력 %1의 샘플을 담은 텐서가 없습니다. 있는 텐서: %2.</translation>
    </message>
    <message>
        <source>Several of its tensors could hold the samples for %1. Name one, as FILE:KEY: %2.</source>
        <translation>여러 텐서가 %1의 샘플일 수 있습니다. FILE:KEY로 하나를 지정하세요: %2.</translation>
    </message>
    <message>
        <source>The samples are taken from &quot;%1&quot;.</source>
        <translation>샘플을 &quot;%1&quot;에서 가져옵니다.</translation>
    </message>
    <message>
        <source>Several tensors could hold the true classes. Name one (--truth %1:KEY): %2.</source>
        <translation>여러 텐서가 정답 클래스일 수 있습니다. 하나를 지정하세요(--truth %1:KEY): %2.</translation>
    </message>
    <message>
        <source>The model has no input.</source>
        <translation>모델에 입력이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is a model, and holds no samples.</source>
        <translation>%1은(는) 모델이며 샘플이 없습니다.</translation>
    </message>
    <message>
        <source>The classes are taken from column %1. A heading &quot;class&quot; would settle that.</source>
        <translation>클래스를 %1열에서 가져옵니다. 머리글 &quot;class&quot;가 있으면 확실해집니다.</translation>
    </message>
    <message>
        <source>Besides any classes, a row has %1 numbers, but the input %2 takes %3 (--columns).</source>
        <translation>클래스를 빼면 한 행에 숫자가 %1개인데 입력 %2은(는) %3개를 받습니다(--columns).</translation>
    </message>
    <message>
        <source>The shape of &quot;%1&quot; depends on the samples&apos; values, so its layer cannot be quantised.</source>
        <translation>&quot;%1&quot;의 형상이 샘플 값에 따라 달라져 해당 레이어를 양자화할 수 없습니다.</translation>
    </message>
    <message>
        <source>The model computes other values once it is prepared for quantising. Export it with a later opset.</source>
        <translation>양자화를 준비하면 모델이 다른 값을 계산합니다. 더 새로운 opset으로 내보내세요.</translation>
    </message>
    <message>
        <source>The weights &quot;%1&quot; hold NaN or infinity.</source>
        <translation>가중치 &quot;%1&quot;에 NaN 또는 무한대가 있습니다.</translation>
    </message>
    <message>
        <source>The model computes nothing in float, so there is nothing to quantise.</source>
        <translation>모델에 부동소수점 연산이 없어 양자화할 것이 없습니다.</translation>
    </message>
    <message>
        <source>It is not among the nodes of the main graph that an output depends on.</source>
        <translation>출력이 의존하는 메인 그래프의 노드가 아닙니다.</translation>
    </message>
    <message>
        <source>It has no integer kernel.</source>
        <translation>정수 커널이 없습니다.</translation>
    </message>
    <message>
        <source>It meets NaN or infinity.</source>
        <translation>NaN 또는 무한대가 나타납니다.</translation>
    </message>
    <message>
        <source>It is kept in float.</source>
        <translation>부동소수점으로 유지됩니다.</translation>
    </message>
    <message>
        <source>It follows the last layer, and float makes the outputs more exact.</source>
        <translation>마지막 레이어 뒤에 있으며, 부동소수점이면 출력이 더 정확합니다.</translation>
    </message>
    <message>
        <source>It only moves values between float nodes.</source>
        <translation>부동소수점 노드 사이에서 값을 옮기기만 합니다.</translation>
    </message>
    <message>
        <source>No node of the main graph can compute in integers. The weights alone can be converted (--weights-only).</source>
        <translation>메인 그래프에 정수로 계산할 수 있는 노드가 없습니다. 가중치만 변환할 수는 있습니다(--weights-only).</translation>
    </message>
    <message>
        <source>The model keeps state in variables.</source>
        <translation>모델이 변수에 상태를 보관합니다.</translation>
    </message>
    <message>
        <source>Biases are not corrected, and weights are rounded to the nearest. %1</source>
        <translation>바이어스를 보정하지 않고 가중치는 가장 가까운 값으로 반올림합니다. %1</translation>
    </message>
    <message>
        <source>With the weights alone, there are no integer ports, no nodes in 16 bits and no goal.</source>
        <translation>가중치만 변환할 때는 정수 포트, 16비트 노드, 목표를 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>A goal in accuracy needs samples with true classes.</source>
        <translation>정확도 목표에는 정답 클래스가 있는 샘플이 필요합니다.</translation>
    </message>
    <message>
        <source>The samples must be values for the model&apos;s inputs, and for nothing else.</source>
        <translation>샘플은 모델 입력의 값이어야만 합니다.</translation>
    </message>
    <message>
        <source>There are too few samples to hold any out, so the figures are too good. Give a hundred or so.</source>
        <translation>따로 떼어 둘 만큼 샘플이 많지 않아 수치가 실제보다 좋습니다. 백 개쯤 지정하세요.</translation>
    </message>
    <message>
        <source>So few samples may miss the values that the model will see. Give a hundred or so.</source>
        <translation>샘플이 적어 모델이 실제로 볼 값을 놓칠 수 있습니다. 백 개쯤 지정하세요.</translation>
    </message>
    <message>
        <source>Ports of float16 keep their type.</source>
        <translation>float16 포트는 타입을 유지합니다.</translation>
    </message>
    <message>
        <source>Only the main graph is quantised. Other graphs, such as the bodies of loops, stay in float.</source>
        <translation>메인 그래프만 양자화합니다. 루프 본문 등 다른 그래프는 부동소수점으로 남습니다.</translation>
    </message>
    <message>
        <source>The model is quantised already. Start from the float model.</source>
        <translation>모델이 이미 양자화되어 있습니다. 부동소수점 모델에서 시작하세요.</translation>
    </message>
    <message>
        <source>The model is quantised already, and no tensors of unlike range share a scale.</source>
        <translation>모델이 이미 양자화되어 있고, 범위가 다른데 스케일을 공유하는 텐서는 없습니다.</translation>
    </message>
    <message>
        <source>The model is quantised already. Places where tensors of unlike range share a scale: %1. Mended: %2.</source>
        <translation>모델이 이미 양자화되어 있습니다. 범위가 다른 텐서가 스케일을 공유하는 곳: %1. 고친 곳: %2.</translation>
    </message>
    <message>
        <source>The model goes from %1 to %2.</source>
        <translation>모델이 %1에서 %2(으)로 바뀝니다.</translation>
    </message>
    <message>
        <source>Its accuracy is %1, and the float model&apos;s %2.</source>
        <translation>정확도는 %1이고, 부동소수점 모델은 %2입니다.</translation>
    </message>
    <message>
        <source>The outputs have an SQNR of %1, where plain min/max gives %2.</source>
        <translation>출력의 SQNR은 %1이며, 단순 최소/최대 방식은 %2입니다.</translation>
    </message>
    <message>
        <source>The outputs have an SQNR of %1, and the logits %2, where plain min/max gives %3.</source>
        <translation>출력의 SQNR은 %1, 로짓은 %2이며, 단순 최소/최대 방식은 %3입니다.</translation>
    </message>
    <message>
        <source>Samples held out for these figures: %1.</source>
        <translation>이 수치를 위해 따로 떼어 둔 샘플: %1.</translation>
    </message>
    <message>
        <source>No choice of layers meets the goal.</source>
        <translation>어떤 레이어 조합으로도 목표를 달성하지 못합니다.</translation>
    </message>
    <message>
        <source>Equalise channels</source>
        <translation>채널 균등화</translation>
    </message>
    <message>
        <source>Search ranges</source>
        <translation>범위 탐색</translation>
    </message>
    <message>
        <source>Correct biases</source>
        <translation>바이어스 보정</translation>
    </message>
    <message>
        <source>Round with error feedback</source>
        <translation>오차 피드백 반올림</translation>
    </message>
    <message>
        <source>End in float after the last layer</source>
        <translation>마지막 레이어 뒤는 부동소수점으로</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the input &quot;%2&quot; would lose %3 bits to a shared scale. That is mended.</source>
        <translation>&quot;%1&quot;에서 입력 &quot;%2&quot;이(가) 공유 스케일 때문에 %3비트를 잃게 됩니다. 이를 고쳤습니다.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the input &quot;%2&quot; loses %3 bits to a shared scale. Integers are wanted after it, so only 16 bits or separate outputs would help.</source>
        <translation>&quot;%1&quot;에서 입력 &quot;%2&quot;이(가) 공유 스케일 때문에 %3비트를 잃습니다. 그 뒤에 정수가 필요하므로 16비트나 출력 분리만이 도움이 됩니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a goal such as sqnr_db=30, 30 dB, accuracy=0.9 or 90%.</source>
        <translation>&quot;%1&quot;은(는) sqnr_db=30, 30 dB, accuracy=0.9, 90% 같은 목표가 아닙니다.</translation>
    </message>
    <message>
        <source>Sample %1 has the shape %2 for &quot;%3&quot;, but the first has %4. Give the input one shape (--input-shape).</source>
        <translation>샘플 %1의 &quot;%3&quot; 형상은 %2인데 첫 샘플은 %4입니다. 입력의 형상을 하나로 지정하세요(--input-shape).</translation>
    </message>
    <message>
        <source>Sample %1 holds NaN or infinity in &quot;%2&quot;. Leave it out.</source>
        <translation>샘플 %1의 &quot;%2&quot;에 NaN 또는 무한대가 있습니다. 이 샘플을 빼세요.</translation>
    </message>
    <message>
        <source>The samples are all alike, so they do not show the range of any tensor. Give a hundred or so that are like what the model will see.</source>
        <translation>샘플이 모두 같아 텐서의 범위를 알 수 없습니다. 모델이 실제로 볼 데이터와 비슷한 샘플을 백 개쯤 지정하세요.</translation>
    </message>
    <message>
        <source>The output that &quot;%1&quot; gives is float32 now.</source>
        <translation>&quot;%1&quot;이(가) 내는 출력은 이제 float32입니다.</translation>
    </message>
    <message>
        <source>The model has no float32 weights to convert.</source>
        <translation>변환할 float32 가중치가 없습니다.</translation>
    </message>
    <message>
        <source>Written by Netloupe %1.</source>
        <translation>Netloupe %1(으)로 작성됨.</translation>
    </message>
    <message>
        <source>Commands that reproduce this</source>
        <translation>재현 명령</translation>
    </message>
    <message>
        <source>The edits of %1 are not saved, so its hash is that of the file before them.</source>
        <translation>%1의 편집이 저장되지 않아 해시는 편집 전 파일의 것입니다.</translation>
    </message>
    <message>
        <source>Inputs and assumptions</source>
        <translation>입력과 가정</translation>
    </message>
    <message>
        <source>output &quot;%1&quot;</source>
        <translation>출력 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Samples: %1, from %2</source>
        <translation>샘플: %1개, 출처 %2</translation>
    </message>
    <message>
        <source>The samples have no answers, so there is no accuracy.</source>
        <translation>샘플에 정답이 없어 정확도가 없습니다.</translation>
    </message>
    <message>
        <source>No samples were given, so the model was not run.</source>
        <translation>샘플이 지정되지 않아 모델을 실행하지 않았습니다.</translation>
    </message>
    <message>
        <source>Layer errors of %1 against %2</source>
        <translation>%2 대비 %1의 레이어 오차</translation>
    </message>
    <message>
        <source>These are of the items %1.</source>
        <translation>샘플 %1에 대한 값입니다.</translation>
    </message>
    <message>
        <source>How %1 was quantised</source>
        <translation>%1의 양자화 방법</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2에서의 %1</translation>
    </message>
    <message>
        <source>The graph of %1</source>
        <translation>%1의 그래프</translation>
    </message>
    <message>
        <source>%1 of %2 are shown.</source>
        <translation>%2개 중 %1개를 표시합니다.</translation>
    </message>
    <message>
        <source>This %1 cannot be brought from opset %2 to %3, which the quantised model needs. Export the model with that opset.</source>
        <translation>이 %1은(는) opset %2에서 양자화 모델에 필요한 %3(으)로 올릴 수 없습니다. 해당 opset으로 모델을 내보내세요.</translation>
    </message>
    <message>
        <source>The quantised model needs opset %1, and this one cannot be brought there from %2. Export it with that opset.</source>
        <translation>양자화 모델에는 opset %1이(가) 필요한데 이 모델은 %2에서 올릴 수 없습니다. 해당 opset으로 내보내세요.</translation>
    </message>
    <message>
        <source>--features needs --front-end.</source>
        <translation>--features에는 --front-end가 필요합니다.</translation>
    </message>
    <message>
        <source>A front end takes a sound, and no input is one.</source>
        <translation>프런트엔드는 소리를 받는데 소리인 입력이 없습니다.</translation>
    </message>
    <message>
        <source>Zeros for the inputs that are not given</source>
        <translation>지정하지 않은 입력은 0으로</translation>
    </message>
    <message>
        <source>Turn sound into frames of features, --hop apart, which are stacked to fill the input</source>
        <translation>소리를 --hop 간격의 특징 프레임으로 바꾸고 쌓아서 입력을 채움</translation>
    </message>
    <message>
        <source>The front end&apos;s window, fft, bands, coefficients, low, high, power and offset, and the stride of items in frames</source>
        <translation>프런트엔드의 window, fft, bands, coefficients, low, high, power, offset과 샘플 간격(프레임)인 stride</translation>
    </message>
    <message>
        <source>All feeds of this length, so that they stay in step</source>
        <translation>길이가 같은 모든 피드(짝이 유지됨)</translation>
    </message>
    <message>
        <source>Only this feed</source>
        <translation>이 피드만</translation>
    </message>
    <message>
        <source>Insert a model before this</source>
        <translation>이 앞에 모델 삽입</translation>
    </message>
    <message>
        <source>What turns the sound into the input&apos;s features</source>
        <translation>소리를 입력의 특징으로 바꾸는 방법</translation>
    </message>
    <message>
        <source>No front end: samples</source>
        <translation>프런트엔드 없음: 원시 표본</translation>
    </message>
    <message>
        <source>Front end: log-mel</source>
        <translation>프런트엔드: 로그 멜</translation>
    </message>
    <message>
        <source>Front end: MFCC</source>
        <translation>프런트엔드: MFCC</translation>
    </message>
    <message>
        <source>Front end: a model…</source>
        <translation>프런트엔드: 모델…</translation>
    </message>
    <message>
        <source>Choose the front end</source>
        <translation>프런트엔드 선택</translation>
    </message>
    <message>
        <source>Front end: %1</source>
        <translation>프런트엔드: %1</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>계열</translation>
    </message>
    <message>
        <source>A spectrum needs 8 values or more in a row, along a rising x</source>
        <translation>스펙트럼에는 x가 증가하는 연속된 값이 8개 이상 필요합니다</translation>
    </message>
    <message>
        <source>power density</source>
        <translation>전력 밀도</translation>
    </message>
    <message>
        <source>%1; the colours are the power density of %2 in dB</source>
        <translation>%1. 색은 %2의 전력 밀도(dB)</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>추가…</translation>
    </message>
    <message>
        <source>Click to set a cursor</source>
        <translation>클릭하면 커서를 놓습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a rate such as 100 or 0.5.</source>
        <translation>&quot;%1&quot;은(는) 100이나 0.5 같은 레이트가 아닙니다.</translation>
    </message>
    <message>
        <source>Plot it with these series. It can also be dragged in from the explorer.</source>
        <translation>이 계열과 함께 그립니다. 탐색기에서 끌어다 놓을 수도 있습니다.</translation>
    </message>
    <message>
        <source>A series is real numbers in rows of at most %1.</source>
        <translation>계열은 한 행에 최대 %1개인 실수입니다.</translation>
    </message>
    <message>
        <source>A plot for each series</source>
        <translation>계열마다 플롯 하나</translation>
    </message>
    <message>
        <source>One plot for all</source>
        <translation>모두 한 플롯에</translation>
    </message>
    <message>
        <source>%1 on a second y axis</source>
        <translation>%1을(를) 보조 y축에</translation>
    </message>
    <message>
        <source>%1 one plot down</source>
        <translation>%1을(를) 아래 플롯으로</translation>
    </message>
    <message>
        <source>%1 one plot up</source>
        <translation>%1을(를) 위 플롯으로</translation>
    </message>
    <message>
        <source>Logarithmic x</source>
        <translation>로그 x축</translation>
    </message>
    <message>
        <source>Logarithmic y</source>
        <translation>로그 y축</translation>
    </message>
    <message>
        <source>Remove the cursors</source>
        <translation>커서 제거</translation>
    </message>
    <message>
        <source>Remove the added series</source>
        <translation>추가한 계열 제거</translation>
    </message>
    <message>
        <source>What the series are plotted against</source>
        <translation>계열의 가로축</translation>
    </message>
    <message>
        <source>The sample rate, which turns the index into a time</source>
        <translation>인덱스를 시간으로 바꾸는 샘플링 레이트</translation>
    </message>
    <message>
        <source>Rate, Hz</source>
        <translation>레이트, Hz</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>선</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>스펙트럼</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>스펙트로그램</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>Std</source>
        <translation>표준편차</translation>
    </message>
    <message>
        <source>At the nearest value</source>
        <translation>가장 가까운 값에서</translation>
    </message>
    <message>
        <source>Of the range in view</source>
        <translation>보이는 범위 기준</translation>
    </message>
    <message>
        <source>Export a figure…</source>
        <translation>그림 내보내기…</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>그림 내보내기</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Label of x</source>
        <translation>x축 레이블</translation>
    </message>
    <message>
        <source>Label of y</source>
        <translation>y축 레이블</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>These columns are not one block of an item of shape %1. Choose fewer, or all.</source>
        <translation>이 열들은 형상이 %1인 샘플의 한 블록이 아닙니다. 더 적게 또는 모두 선택하세요.</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>표로</translation>
    </message>
    <message>
        <source>All items by their elements, to edit or to save as CSV</source>
        <translation>모든 샘플과 그 요소. 편집하거나 CSV로 저장할 수 있습니다</translation>
    </message>
    <message>
        <source>Subtract another tensor…</source>
        <translation>다른 텐서 빼기…</translation>
    </message>
    <message>
        <source>Save a slice, the plot or a difference</source>
        <translation>슬라이스, 플롯 또는 차이 저장</translation>
    </message>
    <message>
        <source>Subtract it from &quot;%1&quot;, which is %2.</source>
        <translation>%2인 &quot;%1&quot;에서 뺍니다.</translation>
    </message>
    <message>
        <source>%1 records</source>
        <translation>레코드 %1개</translation>
    </message>
    <message>
        <source>Remove items of %1 and its siblings</source>
        <translation>%1 및 같은 길이 피드의 샘플 제거</translation>
    </message>
    <message>
        <source>The same for all feeds of that length beside it</source>
        <translation>위와 같으나 옆에 있는 같은 길이의 모든 피드에 적용</translation>
    </message>
    <message>
        <source>Add a model at that index</source>
        <translation>해당 인덱스에 모델 추가</translation>
    </message>
    <message>
        <source>Move model %1 to %2</source>
        <translation>모델 %1을(를) %2(으)로 이동</translation>
    </message>
    <message>
        <source>Give a model another index; the wiring follows</source>
        <translation>모델의 인덱스 변경. 연결도 따라갑니다</translation>
    </message>
    <message>
        <source>Move the model</source>
        <translation>모델 이동</translation>
    </message>
    <message>
        <source>Empty to remove it</source>
        <translation>비우면 제거</translation>
    </message>
    <message>
        <source>A setting of the runtime&apos;s configuration; an empty value removes it</source>
        <translation>런타임 구성의 설정. 값이 비어 있으면 제거합니다</translation>
    </message>
    <message>
        <source>Configure the runtime</source>
        <translation>런타임 구성</translation>
    </message>
    <message>
        <source>A setting needs a name without &quot;=&quot;, and cannot hold &quot;#&quot; or a line end.</source>
        <translation>설정에는 &quot;=&quot;가 없는 이름이 필요하며 &quot;#&quot;이나 줄바꿈을 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>The configuration has no setting &quot;%1&quot;.</source>
        <translation>구성에 &quot;%1&quot; 설정이 없습니다.</translation>
    </message>
    <message>
        <source>A sound does not fit %1, which is not one row of samples. The model may expect features, which a front end makes (--front-end).</source>
        <translation>%1은(는) 표본 한 줄이 아니어서 소리가 맞지 않습니다. 모델이 프런트엔드가 만드는 특징을 기대할 수 있습니다(--front-end).</translation>
    </message>
    <message>
        <source>The input is quantised for %1..%2, which cannot hold samples. It takes features, which a front end makes (--front-end).</source>
        <translation>입력이 %1..%2로 양자화되어 소리 표본을 담을 수 없습니다. 프런트엔드가 만드는 특징을 받습니다(--front-end).</translation>
    </message>
    <message>
        <source>%1 does not say how many features a frame has. Give bands=N or coefficients=N (--features).</source>
        <translation>%1(으)로는 프레임의 특징 수를 알 수 없습니다. bands=N 또는 coefficients=N을 지정하세요(--features).</translation>
    </message>
    <message>
        <source>Frames of %1 features do not fill %2.</source>
        <translation>특징 %1개짜리 프레임으로는 %2을(를) 채울 수 없습니다.</translation>
    </message>
    <message>
        <source>fft must be a power of two from the window&apos;s %1 samples to 65536.</source>
        <translation>fft는 윈도 길이 %1 이상 65536 이하인 2의 거듭제곱이어야 합니다.</translation>
    </message>
    <message>
        <source>The model does not say how its features were made. Frames are %1 samples apart, with %2.</source>
        <translation>모델이 특징 생성 방법을 명시하지 않습니다. 프레임 간격은 표본 %1개이며 %2입니다.</translation>
    </message>
    <message>
        <source>the front end</source>
        <translation>프런트엔드</translation>
    </message>
    <message>
        <source>The front end does not say how far apart its windows are; %1 samples are assumed.</source>
        <translation>프런트엔드가 윈도 간격을 명시하지 않아 표본 %1개로 가정합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a parameter such as window=30ms or bands=40.</source>
        <translation>&quot;%1&quot;은(는) window=30ms나 bands=40 같은 매개변수가 아닙니다.</translation>
    </message>
    <message>
        <source>A model as the front end takes no parameter but stride.</source>
        <translation>모델 프런트엔드는 stride 외의 매개변수를 받지 않습니다.</translation>
    </message>
    <message>
        <source>Items: %1, each of %2 frames of %3 features</source>
        <translation>샘플 %1개, 각각 특징 %3개짜리 프레임 %2개</translation>
    </message>
    <message>
        <source>No values are given for this %1. Use -i, --inputs, --zeros or --random.</source>
        <translation>이 %1에 값이 지정되지 않았습니다. -i, --inputs, --zeros 또는 --random을 사용하세요.</translation>
    </message>
    <message>
        <source>%1 cannot be a front end. That is a model with one input, whose first output has the features.</source>
        <translation>%1은(는) 프런트엔드가 될 수 없습니다. 프런트엔드는 입력이 하나이고 첫 출력이 특징인 모델입니다.</translation>
    </message>
    <message>
        <source>It holds no real numbers to plot.</source>
        <translation>그릴 실수가 없습니다.</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>주파수</translation>
    </message>
    <message>
        <source>time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>%2 cannot be subtracted from %1. Both must be real numbers of one shape.</source>
        <translation>%1에서 %2을(를) 뺄 수 없습니다. 둘 다 형상이 같은 실수여야 합니다.</translation>
    </message>
    <message>
        <source>%1 values do not divide into frames of %2.</source>
        <translation>값 %1개는 %2개짜리 프레임으로 나누어지지 않습니다.</translation>
    </message>
    <message>
        <source>Item %1 has no class.</source>
        <translation>샘플 %1에 클래스가 없습니다.</translation>
    </message>
    <message>
        <source>by values</source>
        <translation>값 기준</translation>
    </message>
    <message>
        <source>%1, before %2</source>
        <translation>%1, %2 앞</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, %2 뒤</translation>
    </message>
    <message>
        <source>%1 (only above 0)</source>
        <translation>%1 (0 초과만)</translation>
    </message>
    <message>
        <source>Running the current window again for its values…</source>
        <translation>값을 얻기 위해 현재 윈도를 다시 실행하는 중…</translation>
    </message>
    <message>
        <source>Models of this format are only viewed. To run one, convert it to TFLite or ONNX.</source>
        <translation>이 형식의 모델은 보기만 할 수 있습니다. 실행하려면 TFLite나 ONNX로 변환하세요.</translation>
    </message>
    <message>
        <source>%1 holds %2 models. Open one of them, such as %1:%3</source>
        <translation>%1에는 모델이 %2개 있습니다. %1:%3처럼 그중 하나를 여세요</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a field of records, in which only numbers can be set. Copy it out for any other edit.</source>
        <translation>&quot;%1&quot;은(는) 레코드의 필드라서 숫자만 설정할 수 있습니다. 다른 편집을 하려면 밖으로 복사하세요.</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%2 이후 %1</translation>
    </message>
    <message>
        <source>Blocks of the type %1 are only read, from GGUF files.</source>
        <translation>%1 타입의 블록은 GGUF 파일에서 읽기만 합니다.</translation>
    </message>
    <message>
        <source>The shape %1 with the strides %2 does not fit the %3 values that are stored.</source>
        <translation>스트라이드가 %2인 형상 %1이(가) 저장된 값 %3개와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>A description of more than %1 is not read.</source>
        <translation>%1보다 큰 기술 파일은 읽지 않습니다.</translation>
    </message>
    <message>
        <source>It nests more than %1 levels deep.</source>
        <translation>중첩이 %1단계보다 깊습니다.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short, or not of the format that its name says.</source>
        <translation>파일이 손상되었거나 잘렸거나, 이름이 가리키는 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short at byte %1.</source>
        <translation>파일이 %1번째 바이트에서 손상되었거나 잘렸습니다.</translation>
    </message>
    <message>
        <source>The model has more than %1 nodes and operands.</source>
        <translation>모델의 노드와 피연산자가 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>The file does not start with %1.</source>
        <translation>파일이 %1(으)로 시작하지 않습니다.</translation>
    </message>
    <message>
        <source>LiteRT-LM bundle</source>
        <translation>LiteRT-LM 번들</translation>
    </message>
    <message>
        <source>The bundle has more than %1 models.</source>
        <translation>번들의 모델이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>The bundle has more than %1 files.</source>
        <translation>번들의 파일이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>MediaPipe task</source>
        <translation>MediaPipe 태스크</translation>
    </message>
    <message>
        <source>Core ML model</source>
        <translation>Core ML 모델</translation>
    </message>
    <message>
        <source>Its scales do not fit its shape.</source>
        <translation>스케일이 형상과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Its values are in a .ptd file. Put that beside the program as &quot;%1&quot;.</source>
        <translation>값이 .ptd 파일에 있습니다. 그 파일을 &quot;%1&quot;(이)라는 이름으로 프로그램 옆에 두세요.</translation>
    </message>
    <message>
        <source>ExecuTorch tensors</source>
        <translation>ExecuTorch 텐서</translation>
    </message>
    <message>
        <source>The rows of %1 do not fill whole blocks.</source>
        <translation>%1의 행이 블록을 온전히 채우지 않습니다.</translation>
    </message>
    <message>
        <source>This is one of %1 shards. For all tensors, open the one whose name ends in %2.</source>
        <translation>샤드 %1개 중 하나입니다. 모든 텐서를 보려면 이름이 %2(으)로 끝나는 파일을 여세요.</translation>
    </message>
    <message>
        <source>GGUF file</source>
        <translation>GGUF 파일</translation>
    </message>
    <message>
        <source>The count %1 at byte %2 is past the limit of %3. The file may be damaged.</source>
        <translation>%2번째 바이트의 개수 %1이(가) 한도 %3을(를) 넘습니다. 파일이 손상되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is virtual. Edit the datasets that it is made of.</source>
        <translation>&quot;%1&quot;은(는) 가상 데이터셋입니다. 이를 구성하는 데이터셋을 편집하세요.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>변수</translation>
    </message>
    <message>
        <source>Keras model</source>
        <translation>Keras 모델</translation>
    </message>
    <message>
        <source>OpenVINO model</source>
        <translation>OpenVINO 모델</translation>
    </message>
    <message>
        <source>XML that declares a document type or entities is not read.</source>
        <translation>문서 형식이나 엔티티를 선언한 XML은 읽지 않습니다.</translation>
    </message>
    <message>
        <source>The XML is malformed in line %1: %2</source>
        <translation>XML의 %1행이 잘못되었습니다: %2</translation>
    </message>
    <message>
        <source>It has no &quot;%1&quot;.</source>
        <translation>&quot;%1&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>It is a subclass of tensors with %1 parts, which are in &quot;%2&quot;.</source>
        <translation>부분이 %1개인 텐서 하위 클래스이며, 각 부분은 &quot;%2&quot;에 있습니다.</translation>
    </message>
    <message>
        <source>PyTorch exported program</source>
        <translation>PyTorch 내보낸 프로그램</translation>
    </message>
    <message>
        <source>The file has more than %1 tensors.</source>
        <translation>파일의 텐서가 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>The pickle has more than %1 objects.</source>
        <translation>피클의 객체가 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>It would unpack to more than %1 values.</source>
        <translation>풀면 값이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>The indices of a sparse tensor do not fit its shape.</source>
        <translation>희소 텐서의 인덱스가 형상과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>It was saved from the device &quot;meta&quot;, which has no values.</source>
        <translation>값이 없는 &quot;meta&quot; 장치에서 저장되었습니다.</translation>
    </message>
    <message>
        <source>This is not a file that torch.save() wrote.</source>
        <translation>torch.save()로 저장한 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>PyTorch checkpoint</source>
        <translation>PyTorch 체크포인트</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not hold &quot;%2&quot;.</source>
        <translation>&quot;%1&quot;에 &quot;%2&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Index of sharded weights</source>
        <translation>분할된 가중치의 색인</translation>
    </message>
    <message>
        <source>TensorFlow graph</source>
        <translation>TensorFlow 그래프</translation>
    </message>
    <message>
        <source>Column %1 is left out, because it holds text, and line %2 has no time like those above it.</source>
        <translation>%1 열은 텍스트를 담고 있고 %2행에 위와 같은 시간이 없어서 제외합니다.</translation>
    </message>
    <message>
        <source>Column %1 is left out of the values, and its times are the x axis of their plot.</source>
        <translation>%1 열은 값에서 제외하고, 그 시간을 플롯의 x축으로 씁니다.</translation>
    </message>
    <message>
        <source>This file holds %1 models. Open the one that you want to run.</source>
        <translation>이 파일에는 모델이 %1개 있습니다. 실행할 모델을 여세요.</translation>
    </message>
    <message>
        <source>by shape</source>
        <translation>형상 기준</translation>
    </message>
    <message>
        <source>Not all weights have a partner: %1 in A and %2 in B are left out. The rest: %3</source>
        <translation>짝이 없는 가중치가 있습니다. A의 %1개와 B의 %2개는 제외했습니다. 나머지: %3</translation>
    </message>
    <message>
        <source>A line is longer than %1, which is the limit in a file of this size. Divide it, or save its numbers as npy.</source>
        <translation>한 줄이 이 크기의 파일에서 허용되는 한도인 %1보다 깁니다. 파일을 나누거나 숫자를 npy로 저장하세요.</translation>
    </message>
    <message>
        <source>The values of a large table are kept in %1, which cannot be written: %2.</source>
        <translation>큰 표의 값은 %1에 보관되는데, 여기에 쓸 수 없습니다: %2.</translation>
    </message>
</context>
</TS>
