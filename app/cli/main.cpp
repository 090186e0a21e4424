#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/TableFlags.h"
#include "app/cli/compare/CompareCommand.h"
#include "app/cli/edit/EditCommand.h"
#include "app/cli/render/RenderCommand.h"
#include "app/cli/run/RunCommand.h"
#include "io/core/DiskFile.h"
#include "model/core/Error.h"
#include "model/core/Scratch.h"
#include "translations/Translations.h"

#include "app/cli/evaluate/EvaluateCommand.h"
#include "app/cli/fit/FitCommand.h"
#include "app/cli/quantize/QuantizeCommand.h"
#include "app/cli/render/ReportCommand.h"
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <QCoreApplication>
#include <QLocale>

using namespace netloupe;
using namespace netloupe::cli;

namespace {

/// Declares one command and its options.
class CommandBuilder {
public:
    CommandBuilder(CLI::App& app, const char* name, const QString& summary, int (*run)(const Arguments&),
                   int& exitStatus)
        : m_command(*app.add_subcommand(name, summary.toStdString()))
    {
        m_command.callback([arguments = m_arguments, run, &exitStatus] { exitStatus = run(*arguments); });
    }

    CommandBuilder& source(const char* name, const QString& help)
    {
        option(name, help, [arguments = m_arguments](const QString& word) { arguments->sources << word; })
            ->type_name("")
            ->required();
        return *this;
    }

    CommandBuilder& sources(const char* name, const QString& help)
    {
        source(name, help);
        m_command.get_option(name)->expected(1, -1)->allow_extra_args();
        return *this;
    }

    CommandBuilder& text(const char* name, const char* valueName, QString Arguments::* member,
                         const QString& help)
    {
        option(name, help, [arguments = m_arguments, member](const QString& word) {
            (*arguments).*member = word;
        })->type_name(valueName);
        return *this;
    }

    CommandBuilder& output(const QString& help)
    {
        text("-o,--output", "OUT", &Arguments::output, help);
        m_command.get_option("-o")->required();
        return *this;
    }

    CommandBuilder& flag(const char* name, bool Arguments::* member, const QString& help)
    {
        m_command.add_flag_callback(
            name, [arguments = m_arguments, member] { (*arguments).*member = true; }, help.toStdString());
        return *this;
    }

    CommandBuilder& json() { return flag("--json", &Arguments::json, Tr::tr("Print JSON")); }

    CommandBuilder& tensorOptions()
    {
        return text("--slice", "SLICE", &Arguments::slice,
                    Tr::tr("Only this part, in numpy's notation: 0,:,2:8"))
            .flag("--dequantize", &Arguments::dequantize,
                  Tr::tr("Real values instead of the stored integers"))
            .text("--spec", "SPEC", &Arguments::spec,
                  Tr::tr("The shape and type of raw bytes: 1,224,224,3,f32 or _,i16"));
    }

    void examples(const QString& lines)
    {
        m_command.footer((Tr::tr("Examples:") + '\n' + lines + '\n').toStdString());
    }

private:
    CLI::Option* option(const char* name, const QString& help,
                        const std::function<void(const QString&)>& take)
    {
        const auto takeAll = [take](const CLI::results_t& words) {
            for (const std::string& word : words)
                take(QString::fromStdString(word));
            return true;
        };
        return m_command.add_option(name, takeAll, help.toStdString());
    }

    CLI::App& m_command;
    std::shared_ptr<Arguments> m_arguments = std::make_shared<Arguments>();
};

QString writableExtensions()
{
    QStringList extensions;
    for (const Format* format : knownFormats()) {
        if (format->holds)
            extensions << '.' + format->extensions.first();
    }
    return extensions.join(' ');
}

void addFileCommands(CLI::App& app, int& status)
{
    const QString fileHelp = Tr::tr("A file or folder, or FILE:KEY for one stored in a blob");
    const QString sourceHelp = Tr::tr("FILE, or FILE:KEY for one of its tensors; \"info\" lists the keys");

    CommandBuilder(app, "info", Tr::tr("List contents, operators, parameters and MACs"), info, status)
        .sources("FILE", fileHelp)
        .flag("--constants", &Arguments::listsConstants, Tr::tr("List a model's constants too"))
        .flag("--nodes", &Arguments::listsNodes, Tr::tr("List every node with its operands and options"))
        .json()
        .examples("  netloupe-cli info model.tflite\n"
                  "  netloupe-cli info model.tflite --nodes --json");

    CommandBuilder(app, "verify", Tr::tr("Report structural problems; exit 1 if any is an error"), verify,
                   status)
        .sources("FILE", fileHelp)
        .flag("--values", &Arguments::readsValues,
              Tr::tr("Also read every tensor and blob, to find damaged data"))
        .flag("--strict", &Arguments::isStrict, Tr::tr("Exit 1 for warnings too"))
        .json()
        .examples("  netloupe-cli verify *.tflite\n"
                  "  netloupe-cli verify package.zip --strict");

    CommandBuilder(app, "stats", Tr::tr("Print statistics of the finite values, and counts of the rest"),
                   stats, status)
        .sources("SOURCE", sourceHelp)
        .tensorOptions()
        .json()
        .examples("  netloupe-cli stats model.tflite --dequantize\n"
                  "  netloupe-cli stats run.npz:logits --slice 0");

    CommandBuilder(app, "dump", Tr::tr("Print values exactly, one row of the last axis a line"), dump, status)
        .source("SOURCE", sourceHelp)
        .tensorOptions()
        .examples("  netloupe-cli dump model.tflite:conv/weights --slice 0,:,2:8 --dequantize\n"
                  "  netloupe-cli dump output.bin --spec _,10,f32");

    CommandBuilder(app, "convert", Tr::tr("Write tensors, or a model's constants, in another format"),
                   convert, status)
        .sources("SOURCE", sourceHelp)
        .output(formatted(Tr::tr("Its extension names the format: %1"), writableExtensions()))
        .tensorOptions()
        .flag("--feed", &Arguments::firstAxisIsFeed,
              Tr::tr("Take each tensor's first axis as the items of a feed"))
        .flag("--turns", &Arguments::keepsTurns,
              Tr::tr("In npz, write a feed as turn_N/NAME instead of one array"))
        .flag("--by-position", &Arguments::byPosition,
              Tr::tr("Take the tensors as a model's inputs, in order; HDF5 gets one of ONE's layouts"))
        .examples("  netloupe-cli convert model.tflite -o weights.npz --dequantize\n"
                  "  netloupe-cli convert samples.npy --feed --by-position -o calibration.h5");

    CommandBuilder(app, "extract", Tr::tr("Save the bytes of a blob or an attached file"), extract, status)
        .source("SOURCE", Tr::tr("FILE:KEY; \"info\" lists the keys"))
        .output(Tr::tr("The file to write"))
        .examples("  netloupe-cli extract model.tflite:labels.txt -o labels.txt");
}

/// Scripts read this program's output, so the locale changes none of it, and JSON and CSV are always English.
void chooseLanguage(std::span<char*> arguments)
{
    QLocale::setDefault(QLocale(QLocale::English));
    const bool isForScripts = std::ranges::any_of(
        arguments, [](std::string_view word) { return word == "--json" || word == "--csv"; });
    installTranslations(isForScripts ? "en" : firstKnownLanguage({qEnvironmentVariable(languageVariable)}));
}

int runCommandLine(int argc, char** argv)
{
    if (argc > 1 && std::string_view(argv[1]) == "edit") {
        QStringList words;
        for (const char* word : std::span(argv + 2, argv + argc))
            words << QString::fromUtf8(word);
        return editCommand(words);
    }
    // Only "edit" may write over what it has read.
    rememberFilesRead();
    int status = exitDone;
    CLI::App app(Tr::tr("Inspect, convert and run neural networks and tensors.").toStdString(),
                 "netloupe-cli");
    app.set_version_flag("--version", "netloupe-cli " NETLOUPE_VERSION,
                         Tr::tr("Print the version").toStdString());
    app.require_subcommand(0, 1);
    addFileCommands(app, status);
    addRunCommand(app, status);
    addCompareCommand(app, status);
    addEvaluateCommand(app, status);
    addQuantizeCommand(app, status);
    addFitCommand(app, status);
    addRenderCommand(app);
    addReportCommand(app);
    for (CLI::App* command : app.get_subcommands({})) {
        if (command->get_name() != "extract" && command->get_name() != "render")
            command->footer(tableFlagsHelp().toStdString() + '\n' + command->get_footer());
    }
    app.add_subcommand("edit", Tr::tr("Change a model, package or container, and save it").toStdString());
    app.footer(Tr::tr("\"netloupe-cli SUBCOMMAND --help\" explains a command.\n"
                      "Exit status: 0 done, 1 a check failed, 2 bad usage or unusable input.")
                   .toStdString());
    const auto isNamed = [&](const CLI::App* command) { return command->check_name(argv[1]); };
    if (argc > 1 && argv[1][0] != '-' && app.get_subcommands(isNamed).empty())
        fail(Tr::tr("There is no command \"%1\". \"netloupe-cli --help\" lists them."),
             QString::fromLocal8Bit(argv[1]));
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exitDone : exitUnusable;
    }
    if (app.get_subcommands().empty()) {
        std::fputs(app.help().c_str(), stderr);
        return exitUnusable;
    }
    flushOutput();
    return status;
}

} // namespace

int main(int argc, char** argv)
{
    // Qt finds image plug-ins through the application.
    const std::unique_ptr<QCoreApplication> application = applicationFor(argc, argv);
    QCoreApplication::setApplicationVersion(NETLOUPE_VERSION);
    chooseLanguage({argv, argv + argc});
    removeScratchOnSignals();
    allowManyOpenFiles();
    try {
        std::vector<char*> words = withoutTableFlags(argc, argv);
        return runCommandLine(int(words.size()), words.data());
    } catch (const std::exception& exception) {
        printError(messageOf(exception));
        return exitUnusable;
    }
}
