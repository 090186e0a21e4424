#include "io/formats/pytorch/Checkpoint.h"

#include "io/core/FileFormat.h"
#include "model/core/Error.h"

namespace netloupe::pytorch {
namespace {

constexpr int maxCheckpointNesting = 200;
constexpr std::size_t maxCheckpointTensors = 1'000'000;
constexpr std::size_t maxCheckpointAttributes = 1000;
constexpr qsizetype maxCheckpointKey = 500;

class CheckpointWalker {
public:
    using Kind = Pickle::Object::Kind;

    CheckpointWalker(const Pickle& pickle, const Storages& storages, Document& document, UniqueKeys& keys)
        : m_pickle(pickle), m_storages(storages), m_document(document), m_keys(keys),
          m_isVisited(pickle.count())
    {
    }

    /// Shared containers are entered once, which also ends cycles. A shared tensor is listed under each name.
    void visit(int index, const QString& path, bool showsValues, int depth)
    {
        if (depth > maxCheckpointNesting)
            fail(Tr::tr("It nests more than %1 levels deep."), maxCheckpointNesting);
        const Pickle::Object& object = m_pickle[index];
        if (isPickledTensor(m_pickle, index))
            return addTensor(index, path);
        if (object.kind != Kind::List && object.kind != Kind::Dictionary && object.kind != Kind::Call)
            return addValue(path, object, showsValues);
        if (m_isVisited[index])
            return;
        m_isVisited[index] = true;
        if (showsValues && addNumbers(path, object))
            return;
        // A layer's own settings would bury the few values that somebody saved on purpose.
        showsValues = showsValues && !m_pickle.calleeOf(index).startsWith("torch.nn.") &&
                      !m_pickle.calleeOf(index).startsWith("__torch__");
        const std::size_t step = object.hasPairs ? 2 : 1;
        for (std::size_t i = 0; i + step <= object.items.size(); i += step)
            visitMember(object.items[i + step - 1], path,
                        object.hasPairs ? labelOf(object.items[i]) : toText(i), showsValues, depth);
        if (object.kind == Kind::Call)
            visitCall(index, path, showsValues, depth);
    }

private:
    QString labelOf(int key) const
    {
        return m_pickle[key].text.isNull() ? toText(m_pickle[key].whole)
                                           : QString::fromUtf8(m_pickle[key].text);
    }

    void visitMember(int index, const QString& path, const QString& label, bool showsValues, int depth)
    {
        const bool isModulePart = label == "_modules" || label == "_parameters" || label == "_buffers";
        const QString inner = isModulePart ? path : path.isEmpty() ? label : path + '.' + label;
        visit(index, inner.left(maxCheckpointKey), showsValues && !label.startsWith('_'), depth + 1);
    }

    void visitCall(int index, const QString& path, bool showsValues, int depth)
    {
        const Pickle::Object& call = m_pickle[index];
        const int first = m_pickle.argument(index, 0);
        // Python 2 gives an ordered dictionary its pairs as an argument.
        if (m_pickle.calleeOf(index) == "collections.OrderedDict" && !m_isVisited[first]) {
            m_isVisited[first] = true;
            for (const int pair : m_pickle[first].items)
                visitMember(m_pickle.item(pair, 1), path, labelOf(m_pickle.item(pair, 0)), showsValues,
                            depth);
        }
        visit(m_pickle[call.arguments].items.size() == 1 ? first : call.arguments, path, false, depth + 1);
        visit(call.state, path, showsValues, depth + 1);
    }

    void addTensor(int index, const QString& path)
    {
        if (m_document.entries.size() >= maxCheckpointTensors)
            fail(Tr::tr("The file has more than %1 tensors."), maxCheckpointTensors);
        const std::size_t problems = m_document.problems.size();
        addTensorEntry(m_document, {.key = m_keys.take(path)},
                       [&] { return pickledTensor(m_pickle, index, m_storages); });
        // The file is as PyTorch wrote it, and has nothing more to give.
        if (const QByteArray& maker = m_pickle.calleeOf(index);
            m_document.problems.size() > problems && (maker.contains("meta") || maker.startsWith("numpy")))
            m_document.problems.back().severity = Problem::Severity::Warning;
    }

    bool hasRoom() const { return m_document.attributes.size() < maxCheckpointAttributes; }

    void addValue(const QString& path, const Pickle::Object& object, bool isShown)
    {
        if (!isShown || !hasRoom() || object.kind == Kind::None || object.kind == Kind::Persistent)
            return;
        m_document.attributes.push_back({path, object.kind == Kind::Truth ? AttributeValue(object.whole != 0)
                                               : object.kind == Kind::Whole ? AttributeValue(object.whole)
                                               : object.kind == Kind::Real  ? AttributeValue(object.real)
                                                                           : QString::fromUtf8(object.text)});
    }

    bool addNumbers(const QString& path, const Pickle::Object& list)
    {
        const auto isNumber = [this](int item) {
            return m_pickle[item].kind == Kind::Whole || m_pickle[item].kind == Kind::Real;
        };
        if (list.kind != Kind::List || list.items.empty() || !std::ranges::all_of(list.items, isNumber))
            return false;
        std::vector<double> numbers(list.items.size());
        std::ranges::transform(list.items, numbers.begin(), [this](int item) { return m_pickle[item].real; });
        if (hasRoom())
            m_document.attributes.push_back({path, numbers});
        return true;
    }

    const Pickle& m_pickle;
    const Storages& m_storages;
    Document& m_document;
    UniqueKeys& m_keys;
    std::vector<bool> m_isVisited;
};

/// What Python would import and call on loading it, which tells whether that is safe.
Attributes importsOf(const Pickle& pickle)
{
    QStringList names;
    for (int index = 0; index < pickle.count(); ++index) {
        if (pickle[index].kind == Pickle::Object::Kind::Name)
            names << QString::fromUtf8(pickle[index].text);
    }
    names.removeDuplicates();
    names.sort();
    Attributes list;
    for (const QString& name : names)
        list.push_back({toText(list.size()), name});
    return list;
}

} // namespace

void addPickled(const Pickle& pickle, const Storages& storages, const QString& prefix, const QString& name,
                Document& document, UniqueKeys& keys)
{
    const bool isAlone = isPickledTensor(pickle, pickle.root());
    CheckpointWalker(pickle, storages, document, keys).visit(pickle.root(), isAlone ? name : prefix, true, 0);
    if (const Attributes imports = importsOf(pickle); !imports.empty())
        document.attributes.push_back(
            {prefix.isEmpty() ? "pickle_imports" : prefix + ".pickle_imports", imports});
}

} // namespace netloupe::pytorch
