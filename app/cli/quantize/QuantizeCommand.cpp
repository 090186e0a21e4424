#include "app/cli/quantize/QuantizeCommand.h"

#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/run/RunOptions.h"
#include "app/cli/run/SampleFlags.h"
#include "app/edit/LocalEditSupport.h"
#include "io/Formats.h"
#include "io/Saving.h"
#include "model/edit/Quantizing.h"
#include "model/quantize/QuantizeText.h"
#include "model/quantize/Quantizer.h"
#include "runtime/Runners.h"

#include "io/core/DiskFile.h"
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace netloupe::cli {
namespace {

struct QuantizeArguments {
    RunArguments run;
    QString answers;
    QuantizeRecipe recipe;
    bool force = false;
};

QJsonValue measuredOrNull(double number)
{
    return std::isnan(number) ? QJsonValue() : QJsonValue(number);
}

QJsonArray jsonOfKept(const std::vector<KeptNode>& kept)
{
    QJsonArray json;
    for (const KeptNode& each : kept)
        json << QJsonObject{{"node", each.node}, {"type", toText(each.type)}};
    return json;
}

void printQuantizedAsJson(const QuantizeResult& result, const QStringList& notes)
{
    QJsonArray steps;
    for (const auto& [step, gain, isKept] : result.steps)
        steps << QJsonObject{{"step", QString(recipeStepWords).section('|', int(step), int(step))},
                             {"gain_db", gain},
                             {"kept", isKept}};
    QJsonArray nodes;
    for (const QuantizeResult::NodeRow& row : result.nodes)
        nodes << QJsonObject{{"node", row.node},
                             {"operator", row.op},
                             {"type", toText(row.type)},
                             {"reason", row.reason},
                             {"sqnr_db_alone", measuredOrNull(row.sqnrAlone)}};
    QJsonArray shared;
    for (const SharedScale& each : result.sharedScales)
        shared << QJsonObject{{"node", each.node},
                              {"input", each.narrowInput},
                              {"lost_bits", each.lostBits},
                              {"mended", each.isMended}};
    QJsonArray curve;
    for (const auto& [kept, bytes, quality] : result.curve)
        curve << QJsonObject{{"kept", jsonOfKept(kept)},
                             {"bytes", qint64(bytes)},
                             {"sqnr_db", quality.sqnr},
                             {"accuracy", measuredOrNull(quality.accuracy)}};
    printJson(QJsonDocument(QJsonObject{{"samples", qint64(result.samples)},
                                        {"held_out", qint64(result.heldOut)},
                                        {"float_bytes", qint64(result.floatBytes)},
                                        {"bytes", qint64(result.bytes)},
                                        {"sqnr_db", measuredOrNull(result.quality.sqnr)},
                                        {"logit_sqnr_db", measuredOrNull(result.quality.logitSqnr)},
                                        {"min_max_logit_sqnr_db", measuredOrNull(result.plainSqnr)},
                                        {"accuracy", measuredOrNull(result.quality.accuracy)},
                                        {"float_accuracy", measuredOrNull(result.floatAccuracy)},
                                        {"meets_goal", result.meetsGoal},
                                        {"steps", steps},
                                        {"nodes", nodes},
                                        {"kept", jsonOfKept(result.kept)},
                                        {"shared_scales", shared},
                                        {"curve", curve},
                                        {"notes", QJsonArray::fromStringList(notes)}}));
}

void printQuantizedAsText(const QuantizeResult& result, const QuantizeRecipe& recipe)
{
    const auto printRows = [](const std::vector<QStringList>& rows, const char* alignment) {
        if (rows.size() < 2)
            return;
        print();
        printTable(rows, alignment, "  ");
    };
    print(verdictOf(result));
    std::vector<QStringList> rows{{Tr::tr("Step"), Tr::tr("Gain"), {}}};
    for (const auto& [step, gain, isKept] : result.steps)
        rows.push_back({titleOf(step), decibelText(gain), isKept ? Tr::tr("kept") : Tr::tr("dropped")});
    printRows(rows, "lrl");

    rows = {{Tr::tr("Type"),
             Tr::tr("Operator"),
             recipe.measuresNodes ? Tr::tr("SQNR alone") : QString(),
             Tr::tr("Node"),
             {}}};
    for (const QuantizeResult::NodeRow& row : result.nodes) {
        if (recipe.measuresNodes || row.type != (recipe.needsSamples() ? recipe.activations : recipe.weights))
            rows.push_back({toText(row.type), row.op,
                            recipe.measuresNodes ? decibelText(row.sqnrAlone) : QString(), row.node.right(60),
                            row.reason});
    }
    printRows(rows, "llrll");

    rows = {{Tr::tr("In 16 bits"), Tr::tr("In float"), Tr::tr("Bytes"), "SQNR",
             std::isnan(result.floatAccuracy) ? QString() : Tr::tr("Accuracy")}};
    for (const auto& [kept, bytes, quality] : result.curve)
        rows.push_back({toText(std::ranges::count(kept, ElementType::Int16, &KeptNode::type)),
                        toText(std::ranges::count(kept, ElementType::Float32, &KeptNode::type)),
                        toText(bytes), decibelText(quality.sqnr),
                        std::isnan(quality.accuracy) ? QString() : percentText(quality.accuracy)});
    printRows(rows, "rrrrr");
    if (!result.sharedScales.empty())
        print();
    for (const SharedScale& shared : result.sharedScales)
        print(textOf(shared));
}

int executeQuantize(const QuantizeArguments& arguments)
{
    const DocumentPtr document = openSource(arguments.run.model).document;
    within(document->path, [&] { quantizingEditorOf(*document); });
    if (QFileInfo(arguments.run.output) == QFileInfo(document->path))
        fail(Tr::tr("%1 is the float model itself. Give the result another name."), arguments.run.output);
    RunPlan plan;
    Shape trueClasses;
    QStringList notes;
    if (arguments.recipe.needsSamples()) {
        const LabelledSamples samples = samplesFromArguments(arguments.run, arguments.answers, document, {},
                                                             SampleChoice::Purpose::Calibrating);
        std::ranges::for_each(notes = samples.assumptionTexts(), printWarning);
        plan = planOfSamples(arguments.run, samples);
        trueClasses = samples.answers ? samples.answers->classes : Shape();
    } else if (!arguments.run.bundle.isEmpty() || !arguments.run.inputs.isEmpty()) {
        printWarning(Tr::tr("The weights alone need no samples, so those are not read."));
    }
    const std::shared_ptr<const EditSupport> support = inProcessEditSupport();
    QuantizeResult result = within(document->path, [&] {
        return quantizeModel(document, arguments.recipe, plan, trueClasses, *support, makeRevisionRunner,
                             TerminalProgress().progress());
    });
    std::ranges::for_each(result.notes, printWarning);
    if (const std::optional<Edit> edit = result.edit()) {
        const Revision revision =
            within(document->path, [&] { return applyEdit({document, document}, *edit, *support); });
        result.bytes = fileSizeOf(revision);
        // A save looks into the file that it replaces, which does not make that an input.
        rememberFilesRead(false);
        std::ranges::for_each(
            saveRevision(revision, arguments.run.output, {arguments.force}, TerminalProgress().progress()),
            printWarning);
    }
    arguments.run.json ? printQuantizedAsJson(result, notes + result.notes)
                       : printQuantizedAsText(result, arguments.recipe);
    if (!result.edit())
        fail(Tr::tr(
            "Nothing is written, since nothing would change. To quantise anew, start from the float model."));
    return result.meetsGoal ? exitDone : exitCheckFailed;
}

void addRecipeOptions(CLI::App& command, QuantizeRecipe& recipe)
{
    const OptionGroup group{command, Tr::tr("Recipe").toStdString()};
    CLI::Option* activations =
        group.each("--activations", "int8|int16", Tr::tr("Weights are int8 with either. Default: int8"),
                   [&](const QString& word) {
                       recipe.activations =
                           indexAmong("int8|int16", word) == 0 ? ElementType::Int8 : ElementType::Int16;
                   });
    group
        .each("--weights-only", "float16|int8",
              Tr::tr("Store only the weights in this type; that takes no samples"),
              [&](const QString& word) {
                  recipe.weights =
                      indexAmong("float16|int8", word) == 0 ? ElementType::Float16 : ElementType::Int8;
                  recipe.activations = ElementType::Float32;
              })
        ->excludes(activations);
    group.flag("--integer-ports", Tr::tr("Inputs and outputs are integers too, as microcontrollers want"),
               recipe.hasIntegerPorts);
    group
        .each("--keep-float", "NODE",
              Tr::tr("Leave this node in float: its index, or a tensor that it computes"),
              [&](const QString& node) { recipe.kept.push_back({node, ElementType::Float32}); })
        ->take_all();
    group
        .each("--keep-int16", "NODE", Tr::tr("Give this node, and those that read it, 16-bit activations"),
              [&](const QString& node) { recipe.kept.push_back({node, ElementType::Int16}); })
        ->take_all();
    group.each("--goal", "GOAL",
               Tr::tr("Choose such nodes until sqnr_db=30 or accuracy=0.9 is met; exit 1 if it is not"),
               [&](const QString& text) { recipe.goal = parseGoal(text); });
    group.flag("--nodes", Tr::tr("List what quantising each node alone would cost"), recipe.measuresNodes);
    group
        .each("--skip", recipeStepWords, Tr::tr("Do not try this step"),
              [&](const QString& word) {
                  recipe.skipped.push_back(RecipeStep(indexAmong(recipeStepWords, word)));
              })
        ->take_all();
}

} // namespace

void addQuantizeCommand(CLI::App& app, int& exitStatus)
{
    const auto arguments = std::make_shared<QuantizeArguments>();
    CLI::App& quantize =
        *app.add_subcommand("quantize", Tr::tr("Quantise a float model on your samples").toStdString());
    quantize.alias("quantise");
    OptionGroup{quantize, "Positionals"}
        .text("MODEL", "",
              Tr::tr("A TFLite, circle or ONNX model. In a quantised one, shared scales are mended"),
              arguments->run.model)
        ->required();
    addRecipeOptions(quantize, arguments->recipe);
    addInputOptions(quantize, arguments->run);
    addSampleOptions(quantize, arguments->run, arguments->answers);
    const OptionGroup results{quantize, Tr::tr("Results").toStdString()};
    results.text("-o,--output", "OUT", Tr::tr("The file to write"), arguments->run.output)->required();
    results.flag("--reset-state", Tr::tr("Start each item with fresh variables and carried inputs"),
                 arguments->run.resetsState);
    results.flag("--force",
                 Tr::tr("Save although something would be lost, or the edits make the file invalid"),
                 arguments->force);
    results.flag("--json", Tr::tr("Print JSON"), arguments->run.json);
    quantize.footer((Tr::tr("Examples:") +
                     "\n"
                     "  netloupe-cli quantize model.tflite --inputs photos -o int8.tflite --integer-ports\n"
                     "  netloupe-cli quantize model.onnx --inputs train.npz -o qdq.onnx --goal sqnr_db=35\n"
                     "  netloupe-cli quantize model.tflite --weights-only float16 -o half.tflite")
                        .toStdString());
    quantize.callback([arguments, &exitStatus] { exitStatus = executeQuantize(*arguments); });
}

} // namespace netloupe::cli
