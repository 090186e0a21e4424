#include "app/window/LocalServices.h"

#include "app/edit/LocalEditSupport.h"
#include "io/Formats.h"
#include "io/Saving.h"
#include "io/core/FileAccess.h"
#include "io/core/FileBytes.h"
#include "io/journal/EditFile.h"
#include "io/journal/JournalFolder.h"
#include "io/journal/VersionCopy.h"
#include "io/run/ComparisonRequest.h"
#include "io/run/RunRequest.h"
#include "io/workspace/WorkspaceFile.h"
#include "model/core/Error.h"
#include "model/core/Scratch.h"
#include "model/document/SourceFiles.h"
#include "runtime/Runners.h"

#include "io/run/SampleRequests.h"
#include "io/worker/Worker.h"
#include <QFileInfo>

namespace netloupe {
namespace {

QString nameFilter(const QString& description, const QStringList& extensions)
{
    return description + " (*." + extensions.join(" *.") + ')';
}

/// Gives the worker paths at which it finds the very versions that the window shows.
class WorkerSources {
public:
    explicit WorkerSources(bool copiesAll) : m_copiesAll(copiesAll) {}

    const QString& folder() const { return m_folder.path(); }

    QString pathOf(const Revision& revision, const Progress& progress)
    {
        const Document& document = *revision.document;
        if (!m_copiesAll && !revision.isEdited() && document.sourceFiles &&
            document.sourceFiles->areUntouched() && QFileInfo::exists(document.path)) {
            m_readInPlace.push_back(document.sourceFiles);
            return document.path;
        }
        QString copy = m_folder.filePath(formatted("model%1", m_copies++));
        try {
            saveRevision(revision, copy, {.force = true}, progress);
        } catch (const Error& error) {
            throw Error(error.message().remove(copy + ": "));
        }
        return copy;
    }

    bool areStillTheSame() const { return std::ranges::all_of(m_readInPlace, &SourceFiles::areUntouched); }

private:
    ScratchFolder m_folder;
    bool m_copiesAll;
    int m_copies = 0;
    std::vector<std::shared_ptr<SourceFiles>> m_readInPlace;
};

/// If a file changes while the worker reads it, the work is done again on copies.
template <class Work>
auto onShownVersions(const Work& work)
{
    WorkerSources inPlace(false);
    try {
        if (auto result = work(inPlace); inPlace.areStillTheSame())
            return result;
    } catch (const Error&) {
        if (inPlace.areStillTheSame())
            throw;
    }
    WorkerSources copies(true);
    return work(copies);
}

class LocalServices final : public Services {
public:
    explicit LocalServices(QString journalFolder) : m_journalFolder(std::move(journalFolder)) {}

    Opened open(const QString& source, const Progress& progress) const override
    {
        Source opened = openSource(source, progress);
        if (const auto& files = opened.document->sourceFiles)
            std::ranges::for_each(files->paths(), noteAsSource);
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
        return writeTensors(path, entries, {.byPosition = byPosition, .namesLostScales = !byPosition},
                            progress);
    }

    void saveBytes(const QString& path, const ByteSource& bytes, const Progress& progress) const override
    {
        writeBytes(path, bytes, progress);
    }

    std::vector<const Format*> formats() const override { return knownFormats(); }

    QStringList openFilters() const override
    {
        QStringList filters;
        for (const Format* format : knownFormats()) {
            if (!format->extensions.isEmpty())
                filters << nameFilter(format->title(), format->extensions);
        }
        // Files are recognised by content, so no name is ruled out.
        return QStringList{Tr::tr("All files (*)")} << filters;
    }

    QStringList saveFilters() const override
    {
        QStringList filters;
        for (const Format* format : knownFormats()) {
            if (format->holds)
                filters.insert(format == &usualTensorFormat() ? 0 : filters.size(),
                               nameFilter(format->title(), format->extensions));
        }
        return filters;
    }

    const EditSupport& editSupport() const override { return *m_editSupport; }

    Edit selfContained(const Edit& edit, const Revision& source, const Progress& progress) const override
    {
        return netloupe::selfContained(edit, source, progress);
    }

    std::shared_ptr<Journal> newJournal() const override
    {
        return m_journalFolder.isEmpty() ? nullptr : newJournalIn(m_journalFolder);
    }

    std::vector<AbandonedJournal> abandonedJournals() const override
    {
        return m_journalFolder.isEmpty() ? std::vector<AbandonedJournal>()
                                         : abandonedJournalsIn(m_journalFolder);
    }

    QStringList lossesOfSaving(const Revision& revision, const QString& path) const override
    {
        return netloupe::lossesOfSaving(revision, path);
    }

    bool wouldOverwriteChange(const Revision& revision, const QString& path,
                              const Progress& progress) const override
    {
        return netloupe::wouldOverwriteChange(revision, path, progress);
    }

    QStringList saveRevision(const Revision& revision, const QString& path, const DocumentPtr& onDisk,
                             const Progress& progress) const override
    {
        return netloupe::saveRevision(
            revision, path, {.force = true, .overwritesChange = !onDisk, .onDisk = onDisk}, progress);
    }

    FileVersion outlastingSave(const FileVersion& version, const Progress& progress) const override
    {
        return netloupe::outlastingSave(version, progress);
    }

    WorkspaceState readWorkspace(const QString& path) const override { return readWorkspaceFile(path); }

    void writeWorkspace(const QString& path, const WorkspaceState& state) const override
    {
        writeWorkspaceFile(path, state);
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
        return onShownVersions([&](WorkerSources& sources) {
            return runInWorker(*revision.document, sources.pathOf(revision, progress.part(0, 0, 1)), plan,
                               sources.folder(), progress);
        });
    }

    ComparisonResult compare(const Comparison& comparison, const Revision& a, const Revision& b,
                             const Progress& progress) const override
    {
        return onShownVersions([&](WorkerSources& sources) {
            const auto sourceOf = [&](const ComparedSide& side, const Revision& revision) {
                return side.runs() ? sources.pathOf(revision, progress.part(0, 0, 1))
                                   : revision.document->path;
            };
            return compareInWorker(comparison, {sourceOf(comparison.a, a), sourceOf(comparison.b, b)},
                                   sources.folder(), progress);
        });
    }

    Predictions predict(const Revision& revision, const PredictionRequest& request,
                        const Progress& progress) const override
    {
        return callOn(revision, PredictCall{{}, request}, progress);
    }

    QuantizeResult quantize(const Revision& revision, const QuantizeRecipe& recipe, const RunPlan& plan,
                            const Shape& trueClasses, const Progress& progress) const override
    {
        return callOn(revision, QuantizeCall{{}, recipe, plan, trueClasses}, progress);
    }

private:
    template <class Call>
    static typename Call::Reply callOn(const Revision& revision, Call call, const Progress& progress)
    {
        return onShownVersions([&](WorkerSources& sources) {
            call.source = sources.pathOf(revision, progress.part(0, 0, 1));
            return Worker{modelCrashMessage, progress, true, sources.folder()}.call(call);
        });
    }

    QString m_journalFolder;
    std::shared_ptr<const EditSupport> m_editSupport = localEditSupport();
};

} // namespace

std::shared_ptr<const Services> localServices(const QString& journalFolder)
{
    return std::make_shared<LocalServices>(journalFolder);
}

} // namespace netloupe
