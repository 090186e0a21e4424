#pragma once

#include "model/edit/EditHistory.h"
#include "model/workspace/Selection.h"

#include <QObject>

namespace netloupe {

class Workspace;
struct AbandonedJournal;

/// What the user has agreed to for one save.
struct SaveConsent {
    /// The problems and losses of an earlier SaveOutcome.
    QStringList doubts;
    bool overwritesChange = false;
};

struct SaveOutcome {
    enum class Kind : std::uint8_t { Saved, Failed, ChangedOnDisk, Doubtful };

    Kind kind = Kind::Failed;
    /// The error, or else what to know after the save.
    QString message;
    /// The doubts: errors in the document, and what saving it would drop.
    QStringList problems;
    QStringList losses;
};

/// Edits, saves and reloads the open files. The requests for one file are served one after another in the
/// background, each on the result of the one before, and reach the views as Workspace::documentReplaced. Any
/// document that a file has ever had names that file. Each request ends in a result or in a message.
class EditQueue : public QObject {
    Q_OBJECT

public:
    explicit EditQueue(Workspace& workspace);
    ~EditQueue() override;

    /// Gets the error, or nothing if all went well. Without one, errors are reported by the workspace.
    using Finished = std::function<void(const QString& error)>;

    /// An edit is in the file's journal before it is shown.
    /// From its first edit on, a file is read from a private copy, and so are the values that an edit brings.
    void apply(const DocumentPtr& document, const Edit& edit, const Finished& finished = {});
    /// Undoes or redoes until this many edits are in force.
    void goTo(const DocumentPtr& document, std::size_t position);
    void step(const DocumentPtr& document, int edits);

    /// Writes the file and opens it again in the document's place, which ends its history. It writes nothing
    /// while there is a change on disk or a doubt that `consent` does not cover.
    void save(const DocumentPtr& document, const QString& path,
              const std::function<void(const SaveOutcome&)>& finished = {}, const SaveConsent& consent = {});

    enum class KeptEdits : std::uint8_t { None, AllOrNothing, ThoseThatFit };
    /// Opens the file again and makes the edits in that version. If nothing changes because some of them do
    /// not fit it, `refused` gets those.
    void reload(const DocumentPtr& document, KeptEdits kept,
                const std::function<void(const QStringList& misfits)>& refused = {});

    /// Makes the edits that an earlier process left, as reload() does, and then erases their journal.
    void restore(const DocumentPtr& document, const AbandonedJournal& journal, KeptEdits kept,
                 const std::function<void(const QStringList& misfits)>& refused = {});

    /// The document that the file has now; null once it is closed.
    DocumentPtr current(const DocumentPtr& document) const;
    EditHistory historyOf(const DocumentPtr& document) const;
    bool isModified(const DocumentPtr& document) const;
    /// Whether a request for the file is waiting or being served.
    bool isBusy(const DocumentPtr& document) const;
    /// Whether closing the file would drop edits, made or still on their way.
    bool hasUnsavedEdits(const DocumentPtr& document) const;

    /// Whether an edit of any file is waiting or being made.
    bool hasPendingEdits() const;

    /// Entries on their way from one file to another.
    const Selection& copied() const { return m_copied; }
    void copy(Selection entry) { m_copied = std::move(entry); }

Q_SIGNALS:
    /// The user has asked for something, so what was said of earlier requests is out of date.
    void requested();
    void served();

private:
    struct File;
    struct Request;
    struct Result;

    File* fileOf(const DocumentPtr& document) const;
    Finished reporter(const std::shared_ptr<QStringList>& misfits,
                      const std::function<void(const QStringList&)>& refused);
    void enqueue(const DocumentPtr& document, Request request);
    void serveNext(File& file);
    /// Called in the background, where it touches no member. Gives what finishes the request on this thread.
    std::function<void()> delivery(const Result& result, const Selection& selection);
    void finish(const Result& result, const Selection& selected);
    void copySourcesOf(File& file);
    void cancel();

    Workspace& m_workspace;
    std::vector<std::unique_ptr<File>> m_files;
    Selection m_copied;
};

} // namespace netloupe
