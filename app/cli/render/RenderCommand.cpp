#include "app/cli/render/RenderCommand.h"

#include "app/LocaleWarning.h"
#include "app/cli/Console.h"
#include "app/edit/LocalEditSupport.h"
#include "io/Formats.h"
#include "model/analysis/CostTable.h"
#include "model/core/Error.h"
#include "model/edit/Declarations.h"
#include "model/system/ThisProcess.h"
#include "widgets/drawing/SceneFile.h"

#include "model/plot/CostColouring.h"
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <QGuiApplication>

namespace netloupe::cli {
namespace {

struct RenderArguments {
    std::string model;
    std::string output;
    std::string graph;
    std::string colourBy;
    DiagramOptions options;
    Folds folds;
    bool isDark = false;
};

const std::map<std::string, CostTable::Column>& colourColumns()
{
    static const std::map<std::string, CostTable::Column> columns{
        {"operator", CostTable::Operator},   {"parameters", CostTable::Parameters},
        {"weights", CostTable::WeightBytes}, {"output", CostTable::OutputBytes},
        {"memory", CostTable::LiveBytes},    {"macs", CostTable::Macs}};
    return columns;
}

/// Graphs are numbered through all models of the file, as `info` lists them.
Place graphToRender(const Source& source, const QString& wanted)
{
    const Document& document = *source.document;
    if (wanted.isEmpty() && document.package)
        return {};
    int number = 0;
    for (int model = 0; model < std::ssize(document.models); ++model) {
        for (int graph = 0; graph < std::ssize(document.models[model].graphs); ++graph, ++number) {
            if (wanted.isEmpty() || wanted == toText(number) ||
                wanted == document.models[model].graphs[graph].name)
                return {model, graph};
        }
    }
    if (number == 0)
        fail(Tr::tr("This file holds no graph to draw."));
    fail(Tr::tr("There is no graph \"%1\". Give a name that \"info\" lists, or a number from 0 to %2."),
         wanted, number - 1);
}

void render(const RenderArguments& arguments)
{
    const QString path = QString::fromStdString(arguments.model);
    const Source source = openSource(path, TerminalProgress().progress());
    const Place graph =
        within(path, [&] { return graphToRender(source, QString::fromStdString(arguments.graph)); });
    const DocumentPtr document = withInferredShapes({source.document, source.document}, *localEditSupport());
    SceneLook look{SceneFonts(QGuiApplication::font()), arguments.isDark ? darkTheme() : lightTheme()};
    const Scene scene = layOut(diagramOf(*document, graph, arguments.options, arguments.folds),
                               look.fonts.metrics(), arguments.options.isHorizontal);
    if (!arguments.colourBy.empty()) {
        if (graph.model < 0)
            fail(Tr::tr("%1: A package's wiring has no costs. Choose one of its graphs with --graph."), path);
        look.setColouring(scene.diagram, std::make_shared<const NodeColouring>(
                                             colouringBy(costTableOf(document, graph, nullptr),
                                                         colourColumns().at(arguments.colourBy))));
    }
    const QString output = QString::fromStdString(arguments.output);
    const SceneFile file = sceneFile(output, scene, look, TerminalProgress().progress());
    writeBytes(output, *memoryBytes(file.bytes));
    if (!file.warning.isEmpty())
        printWarning(file.warning);
}

} // namespace

void addRenderCommand(CLI::App& app)
{
    const auto arguments = std::make_shared<RenderArguments>();
    CLI::App& command =
        *app.add_subcommand("render", Tr::tr("Draw a model's graph as SVG, PNG or PDF").toStdString());
    const auto text = [&](const char* name, const char* valueName, std::string& target, const QString& help) {
        return command.add_option(name, target, help.toStdString())->type_name(valueName);
    };
    const auto flag = [&](const char* name, bool& target, const QString& help) {
        command.add_flag_callback(name, [&target, given = !target] { target = given; }, help.toStdString());
    };
    text("MODEL", "", arguments->model, Tr::tr("A model or a package, or FILE:KEY for one stored in a blob"))
        ->required();
    text("-o,--output", "OUT", arguments->output, Tr::tr("Its extension names the format: .svg .png .pdf"))
        ->required();
    text("--graph", "GRAPH", arguments->graph, Tr::tr("Another graph than the first, by its name or number"));
    text("--colour,--color", "", arguments->colourBy, Tr::tr("Colour the nodes by a cost, with a legend"))
        ->transform(CLI::IsMember(colourColumns(), CLI::ignore_case));
    DiagramOptions& options = arguments->options;
    flag("--horizontal", options.isHorizontal, Tr::tr("From left to right"));
    flag("--names", options.showsNames, Tr::tr("Show the names of nodes"));
    flag("--attributes", options.showsAttributes, Tr::tr("Show the options of nodes"));
    flag("--no-weights", options.showsWeights, Tr::tr("Do not list weights in nodes"));
    flag("--weight-nodes", options.foldsWeightChains,
         Tr::tr("Also draw the nodes that only compute weights"));
    flag("--fold-quantization", options.foldsQuantization,
         Tr::tr("Draw quantising and dequantising again as one edge"));
    flag("--fold", arguments->folds.isFoldedByDefault, Tr::tr("Draw each outermost name scope as one box"));
    flag("--dark", arguments->isDark, Tr::tr("In dark colours"));
    command.footer((Tr::tr("Examples:") +
                    "\n  netloupe-cli render model.tflite -o model.svg\n"
                    "  netloupe-cli render model.tflite -o cost.png --fold --colour macs\n")
                       .toStdString());
    command.callback([arguments] { render(*arguments); });
}

std::unique_ptr<QCoreApplication> applicationFor(int argc, char** argv)
{
    hideLocaleWarning();
    // Qt gets no arguments, since it would take some for itself.
    static int programOnly = 1;
    if (argc < 2 || (std::string_view(argv[1]) != "render" && std::string_view(argv[1]) != "report"))
        return std::make_unique<QCoreApplication>(programOnly, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme plug-in would look for the display.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    useBundledFonts();
    QGuiApplication::setDesktopSettingsAware(false);
    return std::make_unique<QGuiApplication>(programOnly, argv);
}

} // namespace netloupe::cli
