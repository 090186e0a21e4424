#include "app/cli/render/ReportCommand.h"

#include "app/cli/Console.h"
#include "app/cli/run/RunOptions.h"
#include "app/cli/run/SampleFlags.h"
#include "app/edit/LocalEditSupport.h"
#include "io/Formats.h"
#include "model/edit/Declarations.h"
#include "model/report/Report.h"
#include "runtime/Runners.h"
#include "widgets/drawing/GraphPicture.h"

#include <QFont>
#include <QGuiApplication>

namespace netloupe::cli {
namespace {

struct ReportArguments {
    QStringList files;
    RunArguments run;
    QString answers;
    Target target = Target::Micro;
    Budget budget;
};

/// Those that were given, but for the report's own.
QStringList sampleFlagsOf(const CLI::App& command)
{
    static const QStringList own{"--output", "--target", "--ram", "--flash", "--items", "--threads"};
    QStringList flags;
    for (const CLI::Option* option : command.get_options()) {
        const QString name = QString::fromStdString(option->get_name());
        const CLI::results_t& words = option->results();
        for (std::size_t i = 0; name.startsWith("--") && !own.contains(name) && i < words.size(); ++i) {
            if (i % std::max(option->get_type_size(), 1) == 0)
                flags << name;
            if (option->get_expected() > 0)
                flags << QString::fromStdString(words[i]);
        }
    }
    return flags;
}

void writeReport(const ReportArguments& arguments, const CLI::App& command)
{
    const RunArguments& run = arguments.run;
    ReportRequest request{.items = run.items,
                          .sampleFlags = sampleFlagsOf(command),
                          .target = arguments.target,
                          .budget = arguments.budget};
    std::vector<DocumentPtr> models;
    for (const QString& path : arguments.files) {
        const DocumentPtr document = openSource(path).document;
        request.files.push_back({{document, document}});
        if (holdsNetwork(*document))
            models.push_back(document);
    }
    for (ReportRequest::File& file : request.files) {
        if (holdsNetwork(*file.revision.document) &&
            (!run.bundle.isEmpty() || !run.inputs.isEmpty() || run.seed))
            file.samples = sampleChoiceOf(run, arguments.answers, file.revision.document, models,
                                          SampleChoice::Purpose::Reporting);
    }
    const ReportTools tools{
        localSampleFiles(),
        [](const Revision& model, const PredictionRequest& asked, const Progress& progress) {
            return predictHere(model.document, asked, progress);
        },
        [](const Comparison& comparison, const Revision&, const Revision&, const Progress& progress) {
            return compareSides(comparison, makeRunner, progress);
        },
        [](const Revision& model, const Progress& progress) {
            return graphAsSvg(*withInferredShapes(model, *localEditSupport()), QGuiApplication::font(),
                              progress);
        }};
    writeBytes(run.output, *memoryBytes(reportOf(request, tools, TerminalProgress().progress())));
}

} // namespace

void addReportCommand(CLI::App& app)
{
    const auto arguments = std::make_shared<ReportArguments>();
    CLI::App& report = *app.add_subcommand(
        "report", Tr::tr("Write accuracy, layer errors and fit as one HTML page").toStdString());
    OptionGroup{report, "Positionals"}
        .each("FILE", "", Tr::tr("One or several; the others are set against the first"),
              [&files = arguments->files](const QString& path) { files << path; })
        ->required()
        ->expected(1, -1)
        ->allow_extra_args();
    const OptionGroup options{report, "Options"};
    options.text("-o,--output", "OUT.html", Tr::tr("The file to write"), arguments->run.output)->required();
    options.choice("--target", targetWords, Tr::tr("The runtime or accelerator"), arguments->target, 0);
    options.each("--ram", "SIZE", Tr::tr("What the device has for the model: bytes, 256K or 1M"),
                 [&budget = arguments->budget](const QString& text) { budget.ram = parseSize(text); });
    options.each("--flash", "SIZE", Tr::tr("The same for flash"),
                 [&budget = arguments->budget](const QString& text) { budget.flash = parseSize(text); });
    addInputOptions(report, arguments->run);
    addSampleOptions(report, arguments->run, arguments->answers);
    report.footer(
        (Tr::tr("Examples:") +
         "\n  netloupe-cli report float.tflite int8.tflite --inputs test_set.npz --ram 256K -o report.html")
            .toStdString());
    report.callback([arguments, &report] { writeReport(*arguments, report); });
}

} // namespace netloupe::cli
