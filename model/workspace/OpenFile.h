#pragma once

#include "model/run/RunChoices.h"
#include "model/run/RunResult.h"
#include "model/workspace/EditQueue.h"

#include "model/run/ResultChoices.h"
#include <set>

namespace netloupe {

struct AbandonedJournal;
struct Fit;
struct NodeColouring;
using NodeColouringPtr = std::shared_ptr<const NodeColouring>;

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

/// A file from when it is opened until it is closed. Each edit, save and reload gives it a new document, so
/// views hold this, and give its document to their jobs. It announces its changes through its Workspace.
class OpenFile : public QObject {
    Q_OBJECT

public:
    OpenFile(Workspace& workspace, const DocumentPtr& document);
    ~OpenFile() override;

    const DocumentPtr& document() const { return history().revision.document; }
    const EditHistory& history() const { return m_queue.history(); }
    /// Whether this is its document, or was.
    bool hasHad(const DocumentPtr& other) const;
    /// Where it was last opened or saved, which an earlier document may not know. Empty for a new file.
    const QString& path() const { return history().onDisk->path; }
    const QString& name() const { return history().onDisk->name; }
    /// Its name, with a mark while it is modified.
    QString label() const;

    bool isModified() const { return history().isModified(); }
    /// Whether a request is waiting or being served.
    bool isBusy() const { return m_queue.isBusy(); }
    bool hasPendingEdits() const { return m_queue.hasPendingEdits(); }
    /// Whether closing it would drop edits, made or still on their way.
    bool hasUnsavedEdits() const { return isModified() || hasPendingEdits(); }

    // Requests, which are served in turn.

    /// From its first edit on, a file is read from a private copy, and so are the values that an edit brings.
    void apply(const Edit& edit, const EditQueue::Finished& finished = {});
    /// Undoes so many edits if negative, else redoes them.
    void step(int edits);
    /// Writes the file and opens it again. It writes nothing while there is a change on disk or a doubt that
    /// `consent` does not cover.
    void save(const QString& target, const std::function<void(const SaveOutcome&)>& finished = {},
              const SaveConsent& consent = {});

    enum class KeptEdits : std::uint8_t { None, AllOrNothing, ThoseThatFit };
    /// Gets the edits that do not fit, if nothing changes because of them.
    using Refused = std::function<void(const QStringList& misfits)>;
    /// Opens the file again, and makes the unsaved edits in that version.
    void reload(KeptEdits kept, const Refused& refused = {});
    /// Takes the state that an earlier process left, and then erases its journal.
    void restore(const AbandonedJournal& journal, KeptEdits kept, const Refused& refused = {});

    /// Takes a version that was opened elsewhere in place of its history. It must not be busy.
    void restartAt(const DocumentPtr& version) { m_queue.restartAt(version); }
    void eraseJournal() { m_queue.eraseJournal(); }

    // What outlasts a document.

    const RunChoices& runChoices() const { return m_runChoices; }
    /// For the view in which the user chooses them; it tells no one.
    void noteRunChoices(RunChoices choices) { m_runChoices = std::move(choices); }
    void replaceRunChoices(RunChoices choices);
    const ResultChoices& resultChoices() const { return m_resultChoices; }
    void setResultChoices(ResultChoices choices);
    /// The values that are kept when several items are run.
    std::set<Place> marks() const;
    void setMarked(const QString& key, bool marked);

    // What goes with the document.

    const RunResultPtr& run() const { return m_run; }
    /// `stretched` is the picture, or the feed of them, that was stretched to the input; it may be null.
    void setRun(RunResultPtr result, EntryPtr stretched = nullptr);
    const EntryPtr& stretchedPicture() const { return m_stretchedPicture; }
    /// How it was last found to fit a target; may be null.
    const std::shared_ptr<const Fit>& fit() const { return m_fit; }
    void setFit(std::shared_ptr<const Fit> found);
    /// How its graphs are coloured; null for by operator family.
    const NodeColouringPtr& colouring() const { return m_colouring; }
    void setColouring(NodeColouringPtr chosen);
    /// The document with the types and shapes that its file leaves out, at the same places, once they have
    /// been inferred in the background; until then the document itself. It is for showing and counting only.
    const DocumentPtr& withInferredShapes() const { return m_inferred ? m_inferred : document(); }

Q_SIGNALS:
    /// `selected` is what has become of the selection, if that was in this file.
    void documentChanged(const netloupe::DocumentPtr& before, const netloupe::Selection& selected);

private:
    void followQueue(const DocumentPtr& before, const Selection& selected);
    void inferShapes();
    EditQueue::Finished reporter(const std::shared_ptr<QStringList>& misfits, const Refused& refused) const;

    Workspace& m_workspace;
    EditQueue m_queue;
    std::set<std::weak_ptr<const Document>, std::owner_less<>> m_earlier;
    RunChoices m_runChoices;
    ResultChoices m_resultChoices;
    RunResultPtr m_run;
    EntryPtr m_stretchedPicture;
    std::shared_ptr<const Fit> m_fit;
    NodeColouringPtr m_colouring;
    DocumentPtr m_inferred;
    Job m_inferring;
};

/// It becomes null when the file is closed. Jobs may carry one, but only the GUI thread may follow it.
using OpenFilePtr = QPointer<OpenFile>;

} // namespace netloupe
