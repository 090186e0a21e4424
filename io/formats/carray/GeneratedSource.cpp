#include "io/formats/carray/GeneratedSource.h"

#include "model/core/Error.h"
#include "model/edit/RevisionFit.h"
#include "model/rules/RuntimeRules.h"

#include <QRegularExpression>

#include <map>

namespace netloupe::carray {
namespace {

/// Names come from files, so nothing else of them reaches the source.
QString identifierOf(QString text)
{
    static const QRegularExpression others("[^A-Za-z0-9]+");
    return text.replace(others, "_").left(100);
}

/// `MAX_POOL_2D` has `AddMaxPool2D`, and `SignalRfft` has `AddRfft`.
QString resolverMethod(const QString& op, const OperatorRules& rules)
{
    if (!rules.method.isEmpty() || op.startsWith("Signal"))
        return "Add" + (rules.method.isEmpty() ? op.mid(6) : rules.method);
    QString method = "Add";
    for (const QString& word : op.split('_', Qt::SkipEmptyParts))
        method += word.front().isDigit() ? word : word.front() + word.mid(1).toLower();
    return method;
}

QString resolverText(const Model& model, const QString& name, QStringList& notes)
{
    std::map<QString, QString> calls;
    for (const Graph& graph : model.graphs) {
        for (const Node& node : graph.nodes) {
            const RuntimeRules& npu = model.dialect->targetRules(Target::EthosU);
            const RuntimeRules& runtime = npu.list("compiled").contains(node.op->name)
                                              ? npu
                                              : model.dialect->targetRules(Target::Micro);
            const OperatorRules* rules = runtime.of(*node.op);
            calls.try_emplace(node.op->name, rules ? resolverMethod(node.op->name, *rules) : QString());
        }
    }
    QString body;
    for (const auto& [op, method] : calls) {
        body += method.isEmpty() ? formatted("    /* Add a kernel of your own for %1. */\n", identifierOf(op))
                                 : formatted("    if (resolver.%1() != 0)\n        return false;\n", method);
    }
    if (std::ranges::any_of(calls, [](const auto& call) { return call.second.isEmpty(); }))
        notes << Tr::tr("The header lists operators that need a kernel of your own.");
    return formatted("#define %1_OPERATOR_COUNT %2\n\n"
                     "#ifdef __cplusplus\n"
                     "/* Fills a tflite::MicroMutableOpResolver<%1_OPERATOR_COUNT>. */\n"
                     "template <class Resolver>\n"
                     "bool %3_add_operators(Resolver& resolver)\n{\n%4    return true;\n}\n"
                     "#endif\n\n",
                     name.toUpper(), std::max<std::size_t>(calls.size(), 1), name, body);
}

QString arenaText(const Revision& revision, const QString& name, QStringList& notes)
{
    std::int64_t bytes = 0;
    std::int64_t persistent = 0;
    Fit fit = fitOf(revision, Target::EthosU);
    for (const Target target :
         fit.nodes.isCompiled ? std::vector{Target::EthosU} : std::vector{Target::Micro, Target::CmsisNn}) {
        fit = fitOf(revision, target);
        bytes = std::max(bytes, fit.arenaBytes);
        persistent = std::max(persistent, fit.persistentBytes);
    }
    if (const auto stuck = int(fit.nodes.count(Assignment::CannotRun)); stuck > 0)
        notes << Tr::tr("TFLite Micro cannot run %n node(s) of this model. Fit says why.", nullptr, stuck);
    // The persistent part depends on the build.
    const std::int64_t margin = persistent / 8 + 512;
    return formatted("/* For a processor of 32 bits: an estimate of %1 bytes, and a margin. */\n#define "
                     "%2_ARENA_SIZE %3\n",
                     bytes, name.toUpper(), alignedUp(bytes + margin));
}

} // namespace

GeneratedSource generateSource(const Revision& revision, std::int64_t modelBytes, const QString& stem,
                               const QString& headerName)
{
    QString name = identifierOf(stem);
    name = name.isEmpty() || !name.front().isLetter() ? identifierOf("model_" + name) : name;
    GeneratedSource source;
    QString needs;
    if (hasTargets(*revision.document)) {
        needs = arenaText(revision, name, source.notes);
        needs += resolverText(revision.document->models[0], name, source.notes);
    }
    const QString mark = QString(generatedMark) + "1. Saving the model here again replaces this file. */\n";
    const QString opening =
        mark +
        formatted("#ifndef %1_H_\n#define %1_H_\n\n#define %1_DATA_SIZE %2\n", name.toUpper(), modelBytes) +
        needs;
    const QString alignment = "#ifdef __cplusplus\nalignas(16)\n#else\n_Alignas(16)\n#endif\n";
    if (headerName.isEmpty()) {
        source.before =
            (opening + alignment + formatted("static const unsigned char %1_data[] = {", name)).toUtf8();
        source.after = "};\n\n#endif\n";
        return source;
    }
    source.header =
        (opening + formatted("#ifdef __cplusplus\nextern \"C\" {\n#endif\n"
                             "extern const unsigned char %1_data[];\nextern const unsigned int %1_data_len;\n"
                             "#ifdef __cplusplus\n}\n#endif\n\n#endif\n",
                             name))
            .toUtf8();
    source.before = (mark + "#include \"" + headerName + "\"\n\n" + alignment +
                     formatted("const unsigned char %1_data[] = {", name))
                        .toUtf8();
    source.after = formatted("};\nconst unsigned int %1_data_len = %2;\n", name, modelBytes).toUtf8();
    return source;
}

} // namespace netloupe::carray
