#include "runtime/Runners.h"

#include "model/core/Error.h"
#include "model/document/Ports.h"
#include "runtime/PackageRunner.h"
#include "runtime/onnx/OnnxRunner.h"
#include "runtime/onnx/OrtSession.h"

namespace netloupe {
namespace {

void checkOverride(const Document& document, const Override& given)
{
    const Place& place = given.value;
    const auto isIn = [](int index, const auto& list) { return index >= 0 && index < std::ssize(list); };
    if (!isIn(place.model, document.models) || !isIn(place.graph, document.models[place.model].graphs) ||
        !isIn(place.value, document.graphAt(place).values) || !given.tensor.hasValues())
        fail(Tr::tr("An override needs a tensor of the model, and values for it."));
    const Value& value = document.valueAt(place);
    if (value.tensor.type != ElementType::Unknown &&
        unpackedType(given.tensor.type) != unpackedType(value.tensor.type))
        fail(Tr::tr("\"%1\" has the type %2, so %3 values cannot replace it."), value.key, value.tensor.type,
             given.tensor.type);
}

/// Owns what the runner of a model or a package refers to.
class DocumentRunner final : public Runner {
public:
    DocumentRunner(DocumentPtr document, RunnerOptions options)
        : m_document(std::move(document)), m_options(std::move(options)),
          m_machine(m_options.threads, m_options.memoryLimit),
          m_inputs(portsOf(*m_document, m_options.signature).inputs)
    {

        if (m_document->package)
            m_package.emplace(*m_document, m_machine, m_options);
        else
            m_model.emplace(*m_document, 0, entryGraph(m_document->models[0], m_options.signature), m_machine,
                            m_options);
    }

    std::vector<Tensor> run(std::span<const Tensor> inputs, RunObserver* observer) override
    {
        for (std::size_t i = 0; i < std::min(inputs.size(), m_inputs.size()); ++i) {
            if (!inputs[i].hasValues())
                fail(Tr::tr("The input \"%1\" was given no values."), m_inputs[i].value.key);
        }
        return m_package ? m_package->run(inputs, observer) : m_model->run(inputs, observer);
    }

    void resetState() override { m_package ? m_package->resetState() : m_model->resetState(); }

private:
    DocumentPtr m_document;
    RunnerOptions m_options;
    interpreter::Machine m_machine;
    std::vector<Port> m_inputs;
    std::optional<interpreter::ModelRunner> m_model;
    std::optional<interpreter::PackageRunner> m_package;
};

/// What runs the models of some dialects.
struct Engine {
    std::unique_ptr<Runner> (*makeRunner)(const Revision&, const RunnerOptions&);
    /// Why it cannot be used on this machine; empty if it can.
    QString (*missingReason)();
};

/// Null if the document's network is only viewed. The interpreter says what is wrong with any other document.
const Engine* engineFor(const Document& document)
{
    static constexpr Engine own{
        [](const Revision& revision, const RunnerOptions& options) -> std::unique_ptr<Runner> {
            return std::make_unique<DocumentRunner>(revision.document, options);
        },
        [] { return QString(); }};
    static constexpr Engine library{ort::makeOnnxRunner, ort::missingReason};
    if (document.package || !holdsNetwork(document))
        return &own;
    switch (document.models[0].engine()) {
    case Dialect::Engine::Interpreter:
        return &own;
    case Dialect::Engine::OnnxRuntime:
        return &library;
    case Dialect::Engine::None:
        break;
    }
    return nullptr;
}

} // namespace

std::unique_ptr<Runner> makeRunner(DocumentPtr document, const RunnerOptions& options)
{
    return makeRevisionRunner({document, std::move(document)}, options);
}

std::unique_ptr<Runner> makeRevisionRunner(const Revision& revision, const RunnerOptions& options)
{
    const DocumentPtr& document = revision.document;
    const Engine* engine = engineFor(*document);
    if (!engine)
        fail("%1: %2", document->path, missingRuntime(*document));
    if (options.arithmetic != Arithmetic::Reference && !hasArithmetics(*document))
        fail(Tr::tr("Only TFLite and circle models can be run in the arithmetic \"%1\"."),
             wordOf(options.arithmetic));
    for (const Override& each : options.overrides)
        checkOverride(*document, each);
    return engine->makeRunner(revision, options);
}

QString missingRuntime(const Document& document)
{
    if (isBundleOfModels(document))
        return formatted(Tr::tr("This file holds %1 models. Open the one that you want to run."),
                         document.models.size());
    const Engine* engine = engineFor(document);
    return engine ? engine->missingReason() : onlyViewedText();
}

QStringList unsupportedOperators(const Document& document)
{
    QStringList names;
    for (const Model& model : document.models) {
        if (model.engine() == Dialect::Engine::Interpreter)
            interpreter::addUnsupportedOperators(model, names);
    }
    return names;
}

} // namespace netloupe
