#include "app/window/LocalServices.h"

#include "app/edit/LocalEditSupport.h"
#include "io/Formats.h"
#include "io/Saving.h"
#include "io/core/FileBytes.h"
#include "io/run/ComparisonRequest.h"
#include "io/run/Records.h"
#include "io/run/RunRequest.h"
#include "model/core/Error.h"
#include "runtime/Runners.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace netloupe {
namespace {

QString nameFilter(const QString& description, const QStringList& extensions)
{
    return description + " (*." + extensions.join(" *.") + ')';
}

/// Gives what went wrong with the process itself; a model's own failure is in its records.
QString runChild(const QString& command, const QString& folder, const Progress& progress)
{
    QProcess child;
    const auto stopChild = qScopeGuard([&] {
        child.kill();
        child.waitForFinished();
    });
    child.start(QCoreApplication::applicationDirPath() + "/netloupe-cli", {command, folder});
    if (!child.waitForStarted())
        fail(Tr::tr("%1 cannot be started: %2."), child.program(), child.errorString());
    int permille = 0;
    while (child.state() != QProcess::NotRunning) {
        child.waitForFinished(20);
        while (child.canReadLine())
            permille = child.readLine().trimmed().toInt();
        progress.report(permille, 1000);
    }
    if (child.exitStatus() == QProcess::CrashExit)
        return Tr::tr("The process that ran the model ended unexpectedly, perhaps for lack of memory.");
    if (child.exitCode() == 0)
        return {};
    return QString::fromUtf8(child.readAllStandardError()).remove(QRegularExpression(R"(^\w+: )")).trimmed();
}

/// The child opens the file anew, and must have found the model that the window shows.
void checkSameModel(const Document& document, const RunResult& result)
{
    const auto hasGraph = [&](const Place& place) {
        return place.model < std::ssize(document.models) &&
               place.graph < std::ssize(document.models[place.model].graphs);
    };
    const auto hasNode = [&](const Place& place) {
        return hasGraph(place) && place.node < std::ssize(document.graphAt(place).nodes);
    };
    bool isSame = result.errorPlace.graph < 0 || hasNode(result.errorPlace);
    for (const auto& [place, entry] : result.values)
        isSame = isSame && hasGraph(place) && place.value < std::ssize(document.graphAt(place).values) &&
                 document.valueAt(place).key == entry->key;
    for (const auto& [place, time] : result.times)
        isSame = isSame && hasNode(place);
    if (!isSame)
        fail(Tr::tr("%1: The file has changed since it was opened. Reload it."), document.path);
}

class LocalServices final : public Services {
public:
    Opened open(const QString& source, const Progress& progress) const override
    {
        Source opened = openSource(source, progress);
        return {std::move(opened.document), std::move(opened.entry)};
    }

    DocumentPtr openBlob(const Document& container, const Entry& blob,
                         const Progress& progress) const override
    {
        return netloupe::openBlob(container, blob, progress);
    }

    BytesPtr openBytes(const QString& path) const override { return openFile(path); }

    QStringList saveTensors(const QString& path, const Entries& entries, bool byPosition,
                            const Progress& progress) const override
    {
        return writeTensors(path, entries, {.byPosition = byPosition}, progress);
    }

    void saveBytes(const QString& path, const ByteSource& bytes, const Progress& progress) const override
    {
        writeBytes(path, bytes, progress);
    }

    QStringList openFilters() const override
    {
        QStringList filters;
        for (const FileKind& kind : fileKinds()) {
            if (!kind.extensions.isEmpty())
                filters << nameFilter(kind.description, kind.extensions);
        }
        // Files are recognised by content, so no name is ruled out.
        return QStringList{Tr::tr("All files (*)")} << filters;
    }

    QStringList saveFilters() const override
    {
        QStringList filters;
        for (const FileKind& kind : fileKinds()) {
            if (kind.writable)
                filters.insert(kind.extensions.contains("npz") ? 0 : filters.size(),
                               nameFilter(kind.description, kind.extensions));
        }
        return filters;
    }

    const EditSupport& editSupport() const override { return *m_editSupport; }

    QStringList lossesOfSaving(const Revision& revision, const QString& path) const override
    {
        return netloupe::lossesOfSaving(revision, path);
    }

    void saveRevision(const Revision& revision, const QString& path, const Progress& progress) const override
    {
        netloupe::saveRevision(revision, path, {.force = true}, progress);
    }

    QString missingRuntime(const Document& document) const override
    {
        return netloupe::missingRuntime(document);
    }

    QStringList unsupportedOperators(const Document& document) const override
    {
        return netloupe::unsupportedOperators(document);
    }

    RunResult run(const Revision& revision, const RunPlan& plan, const Progress& progress) const override
    {
        // Open files outlive the folder, so the results stay readable and nothing is left behind.
        const QTemporaryDir folder;
        if (!folder.isValid())
            fail(Tr::tr("A temporary folder cannot be made: %1"), folder.errorString());
        const Document& document = *revision.document;
        const QString source = revision.isEdited() ? folder.filePath("edited") : document.path;
        if (revision.isEdited())
            saveRevision(revision, source, progress.part(0, 0, 1));
        const RunResult given =
            writeRunRequest(folder.path(), document, {source, plan}, progress.part(0, 1, 10));
        const QString trouble = runChild("run-request", folder.path(), progress.part(1, 9, 10));
        if (!QFile::exists(runResultPath(folder.path())))
            throw Error(trouble);
        RunResult result = readRecords(runResultPath(folder.path()), progress.part(1, 0, 1));
        checkSameModel(document, result);
        result.inputs = given.inputs;
        result.values.insert(given.values.begin(), given.values.end());
        if (result.error.isEmpty())
            result.error = trouble;
        return result;
    }

    ComparisonResult compare(const Comparison& comparison, const Revision& a, const Revision& b,
                             const Progress& progress) const override
    {
        const QTemporaryDir folder;
        if (!folder.isValid())
            fail(Tr::tr("A temporary folder cannot be made: %1"), folder.errorString());
        const auto sourceOf = [&](const Side& side, const Revision& revision, const char* copy) {
            if (!side.runs() || !revision.isEdited())
                return revision.document->path;
            saveRevision(revision, folder.filePath(copy), progress.part(0, 0, 1));
            return folder.filePath(copy);
        };
        writeComparisonRequest(folder.path(), comparison,
                               {sourceOf(comparison.a, a, "a"), sourceOf(comparison.b, b, "b")},
                               progress.part(0, 1, 5));
        if (const QString trouble = runChild("compare-request", folder.path(), progress.part(1, 4, 5));
            !trouble.isEmpty())
            throw Error(trouble);
        return readComparisonResult(folder.path());
    }

private:
    std::shared_ptr<const EditSupport> m_editSupport = localEditSupport();
};

} // namespace

std::shared_ptr<const Services> localServices()
{
    return std::make_shared<LocalServices>();
}

} // namespace netloupe
