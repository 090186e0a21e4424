#include "io/journal/JournalFolder.h"

#include "io/Formats.h"
#include "io/core/FileBytes.h"
#include "io/core/SaveLock.h"
#include "io/journal/EditFile.h"
#include "io/journal/VersionCopy.h"
#include "model/core/Error.h"
#include "model/table/TableOptions.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QScopeGuard>
#include <QUuid>

#include <set>

namespace netloupe {
namespace {

/// Version 2 is for a journal that starts from an earlier version of its file.
constexpr int newestJournalVersion = 2;
constexpr const char* journalIndexName = "index.json";

/// A journal's folder, for as long as this process has it.
class HeldFolder {
public:
    explicit HeldFolder(const QString& path) : m_path(path), m_lock(path + ".lock")
    {
        // Only the end of its process frees it.
        m_lock.setStaleLockTime(0);
        m_isHeld = m_lock.tryLock();
    }

    ~HeldFolder()
    {
        if (m_isLent && !QFile::exists(filePath(journalIndexName)))
            QDir(m_path).removeRecursively();
    }
    Q_DISABLE_COPY_MOVE(HeldFolder)

    bool isHeld() const { return m_isHeld; }
    const QString& path() const { return m_path; }
    QString filePath(const QString& name) const { return m_path + '/' + name; }

    /// Without its index, what an interruption leaves of it is no journal.
    void erase()
    {
        QFile::remove(filePath(journalIndexName));
        if (!m_isLent)
            QDir(m_path).removeRecursively();
    }

    /// A document is read from it, so its files stay for as long as this does.
    void lend() { m_isLent = true; }

private:
    QString m_path;
    QLockFile m_lock;
    bool m_isHeld = false;
    std::atomic<bool> m_isLent = false;
};

QString stampTextOf(const QString& path)
{
    const FileStamp stamp = FileStamp::of(path).value_or(FileStamp());
    return formatted("%1 %2.%3", stamp.size, stamp.seconds, stamp.nanoseconds);
}

/// By path. Where the file has changed already, its stamp is empty and matches none.
QJsonObject stampsOf(const Document& original)
{
    QJsonObject stamps;
    const bool areSame = original.sourceFiles && original.sourceFiles->areUntouched();
    for (const QString& path : original.sourceFiles ? original.sourceFiles->paths() : QStringList())
        stamps[path] = areSame ? stampTextOf(path) : QString();
    return stamps;
}

QString editFileName(std::int64_t number)
{
    return toText(number) + ".edit";
}

class FolderJournal final : public Journal {
public:
    explicit FolderJournal(QString root) : m_root(std::move(root)) {}

    void record(const EditHistory& history, const Progress& progress) override
    {
        const std::lock_guard recording(m_recording);
        // A file may be closed during a long record, and closing does not wait for that.
        const auto eraseIfClosed = qScopeGuard([this] {
            if (m_isErased)
                removeFolder();
        });
        if (m_isErased || !history.isModified())
            return removeFolder();
        if (!m_folder)
            makeFolder();
        QJsonArray edits;
        for (const EditHistory::Step& step : history.stepsOfRevision()) {
            if (!m_written.contains(step.number)) {
                OutputFile file(m_folder->filePath(editFileName(step.number)));
                writeEditFile(step.edit, file, progress);
                file.commit();
                m_written.insert(step.number);
            }
            edits << QJsonObject{{"number", qint64(step.number)}, {"node_output", step.nodeOutput}};
        }
        const Document& file = *history.onDisk;
        QJsonObject index{{"version", history.precedesSave() ? 2 : 1},
                          {"path", file.path},
                          {"name", file.name},
                          {"format", file.format->name},
                          {"stamps", stampsOf(file)},
                          {"edits", edits}};
        if (history.precedesSave())
            index["earlier"] = recordVersion(history.revision.original, progress);
        saveBytes({m_folder->filePath(journalIndexName)}, *memoryBytes(QJsonDocument(index).toJson()), {});
        std::erase_if(m_copies, [&](const Copy& copy) {
            return copy.of.lock() != history.revision.original &&
                   QDir(m_folder->filePath(copy.folder)).removeRecursively();
        });
        std::set<std::int64_t> kept;
        for (const EditHistory::Step& step : history.steps)
            kept.insert(step.number);
        std::erase_if(m_written, [&](std::int64_t number) {
            return !kept.contains(number) && QFile::remove(m_folder->filePath(editFileName(number)));
        });
    }

    void erase() override
    {
        m_isErased = true;
        if (const std::unique_lock idle(m_recording, std::try_to_lock); idle)
            removeFolder();
    }

private:
    struct Copy {
        std::weak_ptr<const Document> of;
        QString folder;
    };

    /// The private copy that it is read from would not outlast the process.
    QJsonObject recordVersion(const DocumentPtr& version, const Progress& progress)
    {
        QJsonObject described{{"name", version->name}, {"format", version->format->name}};
        if (version->path.isEmpty())
            return described;
        auto copy = std::ranges::find(m_copies, version, [](const Copy& each) { return each.of.lock(); });
        if (copy == m_copies.end()) {
            // Listed before it is complete, so that a part of one goes at the next record.
            copy = m_copies.insert(copy, {{}, toText(++m_lastCopy) + ".version"});
            QDir(m_folder->path()).mkdir(copy->folder);
            writeVersionInto(m_folder->filePath(copy->folder), version, progress);
            copy->of = version;
        }
        described["folder"] = copy->folder;
        return described;
    }

    void makeFolder()
    {
        QDir().mkpath(m_root);
        // Edits hold values of the user's files.
        QFile::setPermissions(m_root, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const QString path = m_root + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces);
        const SaveLock syncsRoot(m_root);
        if (!m_folder.emplace(path).isHeld() || !QDir().mkdir(path)) {
            m_folder.reset();
            fail(Tr::tr("Nothing can be written in %1: %2."), m_root, qt_error_string(errno));
        }
    }

    void removeFolder()
    {
        if (m_folder)
            m_folder->erase();
        m_folder.reset();
        m_written.clear();
        m_copies.clear();
    }

    QString m_root;
    std::mutex m_recording;
    std::atomic<bool> m_isErased = false;
    std::optional<HeldFolder> m_folder;
    std::set<std::int64_t> m_written;
    std::vector<Copy> m_copies;
    int m_lastCopy = 0;
};

std::function<FileVersion(const Progress&)> earlierVersionOpener(const std::shared_ptr<HeldFolder>& folder,
                                                                 const QJsonObject& index)
{
    if (!index.contains("earlier"))
        return {};
    return [folder, path = index["path"].toString(),
            earlier = index["earlier"].toObject()](const Progress& progress) -> FileVersion {
        const QString name = earlier["name"].toString();
        if (!earlier.contains("folder"))
            return {newDocument(formatNamed(earlier["format"].toString()), name)};
        const QString copy = versionPathIn(folder->filePath(earlier["folder"].toString()), name);
        chooseTableOptions(copy, tableOptionsOf(path));
        folder->lend();
        return {openDocument(copy, progress), folder};
    };
}

AbandonedJournal abandonedJournalOf(const std::shared_ptr<HeldFolder>& folder, const QJsonObject& index)
{
    const QJsonObject stamps = index["stamps"].toObject();
    const QJsonArray edits = index["edits"].toArray();
    const auto read = [folder, edits] {
        std::vector<EditHistory::Step> steps;
        for (const auto& edit : edits) {
            const QString path = folder->filePath(editFileName(edit[QLatin1String("number")].toInteger()));
            steps.push_back({within(path, [&] { return readEditFile(openFile(path)); }),
                             edit[QLatin1String("node_output")].toString()});
        }
        return steps;
    };
    const auto hasChanged = [&](const QString& path) { return stamps[path].toString() != stampTextOf(path); };
    return {.path = index["path"].toString(),
            .name = index["name"].toString(),
            .format = &formatNamed(index["format"].toString()),
            .time = QFileInfo(folder->filePath(journalIndexName)).lastModified(),
            .editCount = edits.size(),
            .hasFileChanged = std::ranges::any_of(stamps.keys(), hasChanged),
            .openEarlierVersion = earlierVersionOpener(folder, index),
            .read = read,
            .erase = [folder] { folder->erase(); }};
}

} // namespace

std::shared_ptr<Journal> newJournalIn(const QString& root)
{
    return std::make_shared<FolderJournal>(root);
}

std::vector<AbandonedJournal> abandonedJournalsIn(const QString& root)
{
    std::vector<AbandonedJournal> found;
    for (const QFileInfo& each :
         QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (QUuid::fromString(each.fileName()).isNull())
            continue;
        const auto folder = std::make_shared<HeldFolder>(each.filePath());
        if (!folder->isHeld())
            continue;
        QFile file(folder->filePath(journalIndexName));
        if (!file.exists())
            folder->erase();
        const QJsonObject index =
            file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
        if (const int version = index["version"].toInt(); version >= 1 && version <= newestJournalVersion)
            found.push_back(abandonedJournalOf(folder, index));
    }
    std::ranges::sort(found, {}, &AbandonedJournal::time);
    return found;
}

} // namespace netloupe
