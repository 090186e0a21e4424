#include "app/cli/edit/EditCommand.h"

#include "app/cli/Console.h"
#include "app/cli/edit/EditFlags.h"
#include "app/edit/LocalEditSupport.h"
#include "io/Formats.h"
#include "io/Saving.h"
#include "model/core/Error.h"

#include "model/edit/EditBatch.h"
#include <QFileInfo>

namespace netloupe::cli {
namespace {

struct GivenFlag {
    const EditFlag* flag;
    QStringList words;
};

struct EditArguments {
    QString file;
    const Format* newFormat = nullptr;
    QString output;
    bool force = false;
    std::vector<GivenFlag> flags;
};

QStringList creatableNames()
{
    QStringList names;
    for (const Format* format : knownFormats()) {
        if (format->canBeCreated())
            names << format->name;
    }
    return names;
}

const Format& creatableFormat(const QString& word)
{
    if (const Format& named = formatNamed(word.toLower()); named.canBeCreated())
        return named;
    for (const Format* format : knownFormats()) {
        if (format->is(Format::Container) && format->extensions.contains(word.toLower()))
            return *format;
    }
    fail(Tr::tr("\"%1\" is not one of %2."), word, creatableNames().join('|'));
}

void printEditHelp(const std::vector<EditFlag>& flags)
{
    print(Tr::tr("Apply edits in order and save; with none, write an identical copy"));
    print("Usage: netloupe-cli edit FILE|--new FORMAT -o OUT [--force] [EDIT...]");
    print();
    printTable(
        {{"-o OUT", Tr::tr("May be FILE itself. .tflite and .circle convert, and .cc, .c or .h is a C array; "
                           "a package is a folder or a .zip")},
         {"--new FORMAT", formatted(Tr::tr("Start from nothing: %1"), creatableNames().join(", "))},
         {"--force", Tr::tr("Save although something would be lost, or the edits make the file invalid")}},
        "ll", "  ");
    for (auto first = flags.begin(); first != flags.end();) {
        std::vector<QStringList> rows;
        const EditForm::Heading heading = first->form.heading;
        for (; first != flags.end() && first->form.heading == heading; ++first)
            rows.push_back({first->name + ' ' + first->values, first->form.help});
        print();
        print(headingText(heading) + ':');
        printTable(rows, "ll", "  ");
    }
    print();
    print(Tr::tr("Examples:"));
    print("  netloupe-cli edit model.tflite -o small.tflite --input-shape 1,128,128,3 --extract-to "
          "block_3/relu");
    print("  netloupe-cli edit --new nnpackage -o chain.zip --add a.tflite --add b.tflite --connect 0:0:0 "
          "1:0:0");
}

EditArguments parseEditArguments(QStringList words, const std::vector<EditFlag>& flags)
{
    EditArguments arguments;
    while (!words.isEmpty()) {
        QString word = words.takeFirst();
        if (word.startsWith("--") && word.contains('=')) {
            words.prepend(word.section('=', 1));
            word = word.section('=', 0, 0);
        }
        const auto take = [&](const QString& values) {
            const qsizetype count = values.split(' ', Qt::SkipEmptyParts).size();
            if (words.size() < count)
                fail(Tr::tr("%1 needs %2."), word, values);
            const QStringList taken = words.first(count);
            words.remove(0, count);
            return taken;
        };
        if (const auto flag =
                std::ranges::find_if(flags, [&](const EditFlag& each) { return word == each.name; });
            flag != flags.end())
            arguments.flags.push_back({&*flag, take(flag->values)});
        else if (word == "-o" || word == "--output")
            arguments.output = take("OUT").front();
        else if (word == "--new")
            arguments.newFormat = &creatableFormat(take("FORMAT").front());
        else if (word == "--force")
            arguments.force = true;
        else if (word.startsWith('-') || !arguments.file.isEmpty())
            fail(Tr::tr("\"%1\" is not expected. See \"netloupe-cli edit --help\"."), word);
        else
            arguments.file = word;
    }
    if (arguments.output.isEmpty() || arguments.file.isEmpty() == !arguments.newFormat)
        fail(Tr::tr("Give one FILE or --new FORMAT, and -o OUT. See \"netloupe-cli edit --help\"."));
    return arguments;
}

Revision withEdits(const DocumentPtr& original, const std::vector<GivenFlag>& flags)
{
    const std::shared_ptr<const EditSupport> support = localEditSupport();
    TerminalProgress terminal;
    EditBatch batch({original, original}, *support);
    for (auto given = flags.begin(); given != flags.end();) {
        terminal.progress().report(given - flags.begin(), std::ssize(flags));
        within(original->name + ": " + given->flag->name + ' ' + given->words.value(0).left(200), [&] {
            const auto wordsGiven = [&] {
                return EditWords(batch.document(), given->words, &commandLineSources());
            };
            Edit edit = given->flag->form.parse(wordsGiven());
            for (++given;
                 given != flags.end() && given->flag->form.extend && given->flag->kind == edit.index();
                 ++given)
                given->flag->form.extend(edit, wordsGiven());
            batch.add(edit);
        });
    }
    return within(original->name, [&] { return batch.finish(); });
}

} // namespace

int editCommand(const QStringList& words)
{
    const std::vector<EditFlag> flags = editFlags();
    if (words.value(0) == "--help" || words.value(0) == "-h") {
        printEditHelp(flags);
        return 0;
    }
    const EditArguments arguments = parseEditArguments(words, flags);
    const DocumentPtr original =
        arguments.file.isEmpty() ? newDocument(*arguments.newFormat, QFileInfo(arguments.output).fileName())
                                 : openDocument(arguments.file);
    const Revision revision = withEdits(original, arguments.flags);
    for (const Problem& problem : revision.document->problems) {
        const bool isNew = std::ranges::count(original->problems, problem.message, &Problem::message) == 0;
        // A refusal lists the faults itself.
        if (problem.isFromEdit ? arguments.force : problem.severity == Problem::Severity::Error || isNew)
            printWarning(problem.message);
    }
    const QStringList notes =
        saveRevision(revision, arguments.output, {arguments.force}, TerminalProgress().progress());
    std::ranges::for_each(notes, printWarning);
    return 0;
}

} // namespace netloupe::cli
