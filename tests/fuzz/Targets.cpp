#include "tests/fuzz/Targets.h"

#include "app/edit/LocalEditSupport.h"
#include "io/Registry.h"
#include "io/Saving.h"
#include "io/formats/hdf5/Hdf5Calls.h"
#include "io/formats/image/ImageHeader.h"
#include "io/formats/image/Netpbm.h"
#include "io/formats/image/worker/Tiff.h"
#include "io/formats/nnpackage/NnPackage.h"
#include "io/formats/sound/SoundLength.h"
#include "io/journal/EditFile.h"
#include "io/run/ComparisonRequest.h"
#include "io/run/Records.h"
#include "io/workspace/WorkspaceFile.h"
#include "model/analysis/Cost.h"
#include "model/analysis/SliceText.h"
#include "model/analysis/Verification.h"
#include "model/compare/Classification.h"
#include "model/document/Ports.h"
#include "model/input/Generated.h"
#include "model/input/TensorSpec.h"
#include "model/layout/Scene.h"
#include "model/run/ClassEvidence.h"
#include "model/tensor/Conversions.h"
#include "runtime/Runners.h"
#include "runtime/ShapeInference.h"

#include "io/formats/keras/Keras.h"
#include "io/formats/pt2/Program.h"
#include "io/formats/pytorch/AtenOperators.h"
#include "model/document/ChannelFactors.h"
#include "model/document/Keys.h"
#include "model/edit/RevisionFit.h"
#include "model/evaluate/AveragePrecision.h"
#include "model/evaluate/SampleTable.h"
#include "model/fit/FitVerdict.h"
#include "model/input/FrontEnd.h"
#include "model/quantize/QuantizeText.h"
#include <QTemporaryDir>

namespace netloupe::fuzz {
namespace {

/// Larger tensors are legal, and only slow.
constexpr std::int64_t maxElementsRead = 1 << 16;

/// One refusal must not hide the steps after it.
void attempt(const std::function<void()>& step)
{
    try {
        step();
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a clear refusal is a right answer.
    }
}

QString scratchFile(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

bool isSmall(const Tensor& tensor)
{
    return tensor.count() <= maxElementsRead &&
           std::ranges::all_of(tensor.shape, [](std::int64_t size) { return size <= maxElementsRead; });
}

void readValues(const Entry& entry)
{
    attributeText(entry.attributes);
    if (entry.bytes)
        attempt([&] { entry.bytes->read(0, std::min(entry.bytes->size(), maxElementsRead)); });
    if (entry.feed && entry.feed->count() > 0)
        attempt([&] { entry.feed->item(entry.feed->count() - 1); });
    if (entry.tensor.hasValues() && isSmall(entry.tensor))
        attempt([&] { realValues(entry.tensor).read(); });
}

void draw(const Document& document, const Place& graph)
{
    attempt([&] { layOut(diagramOf(document, graph, {.showsAttributes = true}), {}, false); });
}

void renameAndSave(const DocumentPtr& document, const QString& key)
{
    const Revision revision = applyEdit({document, document}, edit::Rename{key, "new"}, *localEditSupport());
    saveRevision(revision, scratchFile(document->name), {.force = true});
    // Metadata that names nodes is read only once they move.
    saveRevision(applyEdit(revision, edit::BypassNode{"0"}, *localEditSupport()), scratchFile(document->name),
                 {.force = true});
}

void exploreContent(const DocumentPtr& document)
{
    attempt([&] { operatorInventory(*document); });
    if (document->package)
        draw(*document, {});
    for (int model = 0; model < std::ssize(document->models); ++model) {
        for (int graph = 0; graph < std::ssize(document->models[model].graphs); ++graph)
            draw(*document, {model, graph});
    }
    attempt([&] { forEachEntry(document->entries, [](const EntryPtr& entry) { readValues(*entry); }); });
    for (const EntryPtr& entry : tensorsOf(*document))
        readValues(*entry);
}

void explore(const DocumentPtr& document)
{
    exploreContent(document);
    const Entries tensors = tensorsOf(*document);
    // A save parses the file again in its own way.
    if (!tensors.empty() && std::ranges::all_of(tensors, isSmall, &Entry::tensor))
        renameAndSave(document, tensors.front()->key);
}

/// Null for bytes that another format would claim, such as those that a library parses.
DocumentPtr openAs(const QString& name, const QByteArray& bytes)
{
    // An exact allocation, so that the sanitizer sees a read past the end.
    const BytesPtr source = memoryBytes(QByteArray::fromRawData(bytes.data(), bytes.size()));
    for (const FileFormat* each : allFormats()) {
        if (each->probe && each->probe({source, name}) != Match::None &&
            each->read != formatOfExtension(name)->read)
            return nullptr;
    }
    return openBlob({}, {.name = name, .bytes = source});
}

void exploreAs(const QString& name, const QByteArray& bytes)
{
    if (const DocumentPtr document = openAs(name, bytes))
        explore(document);
}

/// Ends a model's endless loop, as Cancel would.
class ImpatientObserver : public RunObserver {
public:
    bool wants(const Place&) const override { return true; }
    void valueComputed(const Place&, const Tensor& tensor) override
    {
        if (isSmall(tensor))
            tensor.read();
    }
    void nodeFinished(const Place&, std::chrono::nanoseconds) override
    {
        if (++m_nodes > 200)
            fail("Enough.");
    }

private:
    int m_nodes = 0;
};

void run(const DocumentPtr& document, Arithmetic arithmetic = Arithmetic::Reference)
{
    std::vector<Tensor> inputs;
    for (const Port& port : portsOf(*document).inputs)
        inputs.push_back(randomLike(port.value.tensor, inputs.size()));
    const auto runner =
        makeRunner(document, {.threads = 1, .memoryLimit = 4 << 20, .arithmetic = arithmetic});
    ImpatientObserver observer;
    runner->run(inputs, &observer);
    runner->run(inputs, &observer);
}

void runModel(const QByteArray& bytes)
{
    if (const DocumentPtr document = openAs("a.tflite", bytes)) {
        attempt([&] { inferShapes(document->models.at(0)); });
        for (const auto target : allTargets)
            attempt([&] { verdictOf(fitOf({document, document}, target), {}); });
        for (const Arithmetic arithmetic : allArithmetics)
            attempt([&] { run(document, arithmetic); });
    }
}

void parseTyped(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    attempt([&] { parseSize(text); });
    attempt([&] {
        Symbols symbols{{"S", 4}};
        shapeForCount(parseInput(text).spec, 24, symbols);
    });
    attempt([&] { parseSymbols(text); });
    attempt([&] { parseChannelNumbers(text); });
    slicedByText(zerosLike({ElementType::Int8, {2, 3, 4}}), text).read();
}

void parseClasses(const QByteArray& bytes)
{
    const BytesPtr source = memoryBytes(bytes);
    Classification classification({}, {}, nullptr);
    classification.itemCount = 3;
    classification.classCount = 3;
    classification.itemNames = QStringList{"cat/a.png", "dog/b.png", "c.jpg"};
    attempt([&] { readLabels(*source, 0, {.headerLine = -1, .columns = {"2-"}}); });
    attempt([&] { readAttachedLabels(*source, 3); });
    attempt([&] {
        ScoreCalibration({.attributes = {{"score_calibration", Attributes{{"file", source}}}}},
                         3)(zerosLike({ElementType::Float32, {3}}));
    });
    attempt([&] { classification.labels = readLabels(*source, 3); });
    classification.classesInText(*source);
}

void parseAnswers(const QByteArray& bytes)
{
    const BytesPtr source = memoryBytes(bytes);
    const auto score = [](const std::vector<TrueBox>& boxes) {
        PictureBoxes picture{std::span(boxes).first(std::min<std::size_t>(boxes.size(), 200))};
        for (const TrueBox& box : picture.wanted)
            picture.found.push_back({box.rect.translated(0.01, 0), 0.5, box.category});
        averagePrecisionOf({&picture, 1});
    };
    attempt([&] { score(yoloBoxes(*source)); });
    attempt([&] {
        score(cocoAnswers(*source, {"1.png"}, feedOf(zerosLike({ElementType::UInt8, {8, 8, 3}}))).boxes[0]);
    });
    attempt([&] { parseFeatureParameters(QString::fromUtf8(bytes), 16000); });
    attempt([&] { parseGoal(QString::fromUtf8(bytes)); });
    attempt([&] {
        const Document model{.models = {{}},
                             .entries = {sharedEntry({.name = channelFactorsName, .bytes = source})}};
        for (const auto& [name, factors] : channelFactorsOf(model))
            withFactors(zerosLike({ElementType::Float32, {2, 3}}), factors, true);
    });
    namesFiles(*source);
    const SampleSet set = setOfTable(*openBlob({}, {.name = "a.csv", .bytes = source}),
                                     {.tensor = {ElementType::Float32, {1, 2}}});
    readValues(*set.entries[0]);
}

/// The fixture package with another MANIFEST, which in a zip archive would be behind a checksum.
class ManifestFolder : public Folder {
public:
    explicit ManifestFolder(BytesPtr manifest) : m_manifest(std::move(manifest)) {}
    QStringList files() const override { return m_package->files(); }

private:
    BytesPtr findInside(const QString& path) const override
    {
        return path.startsWith("metadata/tc/") ? nullptr
               : path.startsWith("metadata/")  ? m_manifest
                                               : m_package->find(path);
    }

    BytesPtr m_manifest;
    FolderPtr m_package = diskFolder(NETLOUPE_SOURCE_DIR "/tests/fixtures/package");
};

void openManifest(const QByteArray& bytes)
{
    const auto document = std::make_shared<Document>();
    nnpackageFormat().read({.folder = std::make_shared<ManifestFolder>(memoryBytes(bytes))}, *document);
    document->problems = structuralProblems(*document);
    draw(*document, {});
    run(document);
}

/// The fixture of this name, whose files are on disk but for one.
class FolderWithFile : public Folder {
public:
    FolderWithFile(const QString& fixture, QString path, BytesPtr bytes)
        : m_others(diskFolder(NETLOUPE_SOURCE_DIR "/tests/fixtures/viewed/" + fixture)),
          m_path(std::move(path)), m_bytes(std::move(bytes))
    {
    }
    QStringList files() const override { return {}; }

private:
    BytesPtr findInside(const QString& path) const override
    {
        return path == m_path ? m_bytes : m_others->find(path);
    }

    FolderPtr m_others;
    QString m_path;
    BytesPtr m_bytes;
};

void exploreRead(const std::function<void(Document&)>& read)
{
    const auto document = std::make_shared<Document>();
    read(*document);
    document->problems = structuralProblems(*document);
    exploreContent(document);
}

/// Reads the bytes as the file `name`, beside the others of a fixture. Without `isFolder` that file is the
/// one opened.
Target amongFiles(const char* format, const char* fixture, const char* name, bool isFolder = false)
{
    return [=](const QByteArray& bytes) {
        const BytesPtr source = memoryBytes(QByteArray::fromRawData(bytes.data(), bytes.size()));
        exploreRead([&](Document& document) {
            document.format = &formatNamed(format);
            fileFormatOf(document)->read(
                {isFolder ? nullptr : source, name, std::make_shared<FolderWithFile>(fixture, name, source)},
                document);
        });
    };
}

/// Descriptions that in their archives would be behind a checksum.
void readProgramJson(const QByteArray& bytes)
{
    exploreRead([&](Document& document) {
        const ReadRequest request;
        ViewedModel model(request, document, pytorch::atenOperators(), true);
        pt2::readProgram(model, {}, jsonIn(*memoryBytes(bytes)),
                         [](const QString&) { return zerosLike({ElementType::Float32, {2, 2}}); });
        model.finish();
    });
}

void readKerasJson(const QByteArray& bytes)
{
    exploreRead([&](Document& document) {
        document.attributes = {{"model_config", QString::fromUtf8(bytes)}};
        document.entries = {
            tensorEntry("model_weights/head/kernel", zerosLike({ElementType::Float32, {32, 5}}))};
        deriveKerasModel(document);
    });
}

/// What Netloupe parses of pictures and sounds itself, without the decoders of Qt and libsndfile.
void parseMedia(const QByteArray& bytes)
{
    const BytesPtr source = memoryBytes(QByteArray::fromRawData(bytes.data(), bytes.size()));
    QStringList warnings;
    const BytesPtr sound = withCheckedLength(source, warnings);
    sound->read(0, sound->size());
    const bool isTiff = imageCodecOf(*source) == "tiff";
    const ImageHeader header = isTiff ? ImageHeader() : imageHeaderOf(*source);
    if (!isTiff && header.netpbm.channels == 0)
        return;
    // What the worker would run is run here, where the sanitizers and the fuzzer see it.
    const PicturePages picture = isTiff ? readTiff(source) : readNetpbm(source, header.netpbm);
    for (const Page& page : {picture.pages.back(), picture.indices.value_or(Page())}) {
        if (page.decode && isSmall({page.type, page.shape}))
            attempt(page.decode);
    }
}

/// A worker that a file has corrupted may answer anything.
void readReplies(const QByteArray& bytes)
{
    attempt([&] { MemoryReader(bytes).next<PicturePages>(); });
    attempt([&] { MemoryReader(bytes).next<ComparisonResult>(); });
    attempt([&] { readValues({.tensor = MemoryReader(bytes).next<Tensor>()}); });
    for (const Hdf5Object& object : MemoryReader(bytes).next<DescribeHdf5Objects::Reply>())
        readValues({.attributes = object.attributes});
}

void openEdit(const QByteArray& bytes)
{
    const Edit edit = readEditFile(memoryBytes(bytes));
    editText(edit);
    for (const char* name : {"/affine.tflite", "/edits/quantised.tflite", "/turns.npz"}) {
        const DocumentPtr document = openDocument(QString(NETLOUPE_SOURCE_DIR "/tests/fixtures") + name);
        attempt([&] { applyEdit({document, document}, edit, *localEditSupport()); });
    }
}

/// Writing what was read, and reading it again, must change nothing.
void openWorkspace(const QByteArray& bytes)
{
    const auto rewritten = [](const QByteArray& text) {
        return encodeWorkspace(decodeWorkspace(*memoryBytes(text), "/a/b"), {});
    };
    const QByteArray once = rewritten(bytes);
    attempt([&] {
        if (rewritten(once) != once)
            throw std::logic_error("A workspace changes when it is read and written.");
    });
}

void openRecords(const QByteArray& bytes)
{
    writeBytes(scratchFile("records"), *memoryBytes(bytes));
    for (const auto& [place, entry] : readRecords(scratchFile("records")).values)
        readValues(*entry);
}

} // namespace

const std::map<QString, Target>& targets()
{
    static const std::map<QString, Target> all{
        {"tflite", [](const QByteArray& bytes) { exploreAs("a.tflite", bytes); }},
        {"edit", openEdit},
        {"onnx", [](const QByteArray& bytes) { exploreAs("a.onnx", bytes); }},
        {"ort", [](const QByteArray& bytes) { exploreAs("a.ort", bytes); }},
        {"pte", amongFiles("executorch", "", "delegated.pte")},
        {"ptd", amongFiles("ptd", "", "a.ptd")},
        {"task", amongFiles("mediapipe", "", "a.task")},
        {"litertlm", amongFiles("litertlm", "", "a.litertlm")},
        {"gguf", amongFiles("gguf", "", "llama-00001-of-00002.gguf")},
        {"index.json", amongFiles("shards", "shards", "a.index.json")},
        {"pt", amongFiles("pytorch", "", "a.pt")},
        {"pt2", amongFiles("pt2", "", "a.pt2")},
        {"program", readProgramJson},
        {"keras", readKerasJson},
        {"xml", amongFiles("openvino", "", "network.xml")},
        {"mlmodel", amongFiles("coreml", "program.mlpackage/Data/com.apple.CoreML", "a.mlmodel")},
        {"graphdef", amongFiles("tensorflow", "", "a.pb")},
        {"index", amongFiles("tensorflow", "saved", "variables/variables.index", true)},
        {"cc", [](const QByteArray& bytes) { exploreAs("a.cc", bytes); }},
        {"pb", [](const QByteArray& bytes) { exploreAs("a.pb", bytes); }},
        {"popef", [](const QByteArray& bytes) { exploreAs("a.popef", bytes); }},
        {"npy", [](const QByteArray& bytes) { exploreAs("a.npy", bytes); }},
        {"npz", [](const QByteArray& bytes) { exploreAs("a.npz", bytes); }},
        {"package", [](const QByteArray& bytes) { exploreAs("a.zip", bytes); }},
        {"safetensors", [](const QByteArray& bytes) { exploreAs("a.safetensors", bytes); }},
        {"text", [](const QByteArray& bytes) { exploreAs("a.txt", bytes); }},
        {"manifest", openManifest},
        {"media", parseMedia},
        {"records", openRecords},
        {"replies", readReplies},
        {"typed", parseTyped},
        {"workspace", openWorkspace},
        {"classes", parseClasses},
        {"answers", parseAnswers},
        {"run", runModel}};
    return all;
}

} // namespace netloupe::fuzz
