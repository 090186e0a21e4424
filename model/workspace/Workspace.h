#pragma once

#include "model/workspace/Job.h"
#include "model/workspace/Selection.h"
#include "model/workspace/Services.h"

#include <list>
#include <set>

namespace netloupe {

class DiskWatcher;
class EditQueue;
struct NodeColouring;
using NodeColouringPtr = std::shared_ptr<const NodeColouring>;

/// The open files, their last runs, and the one selection. Views change only on its signals.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(std::shared_ptr<const Services> services);
    ~Workspace() override;

    const std::shared_ptr<const Services>& services() const { return m_services; }
    EditQueue& editQueue() const { return *m_editQueue; }
    DiskWatcher& diskWatcher() const { return *m_diskWatcher; }
    std::vector<DocumentPtr> documents() const;
    /// Its name, with a mark while it has edits that are not saved.
    QString labelOf(const DocumentPtr& document) const;

    using Opened = std::function<void(const Selection&)>;
    /// Opens files or `FILE:KEY` in the background, and selects the first model among them, or else the
    /// first.
    /// `selected` is called after that.
    void open(const QStringList& sources, const std::function<void()>& selected = {});
    /// Opens one without selecting it. `opened` is not called if that fails.
    void openThen(const QString& source, Opened opened);
    void openBlob(const Selection& blob);
    /// Adds and selects a document that has no file yet.
    void add(const DocumentPtr& document);

    /// Asked before edits are dropped.
    struct Guards {
        /// Calls `proceed` if the user agrees.
        std::function<void(const DocumentPtr&, const std::function<void()>& proceed)> closing;
        /// Has the editor reload the file if the user agrees.
        std::function<void(const DocumentPtr&)> reloading;
    };
    void setGuards(Guards guards) { m_guards = std::move(guards); }
    void reload(const DocumentPtr& document);
    void close(const DocumentPtr& document);
    /// Closes the modified files one by one as the user agrees, then calls `closed`.
    void closeModified(const std::function<void()>& closed);

    /// Puts `after.document` in the place of `before`; `after` is selected if something of `before` was.
    void replace(const DocumentPtr& before, const Selection& after);

    const Selection& selection() const { return m_selection; }
    void select(Selection selection);
    /// Selects the value, node or entry of this key in the first file that has one. Reports it if none does.
    void selectKey(const QString& key, const DocumentPtr& onlyIn = {});

    /// The item of a feed that all views show.
    std::int64_t currentItem() const { return m_currentItem; }
    void setCurrentItem(std::int64_t item);

    /// The document with the types and shapes that its file leaves out, at the same places, once they have
    /// been inferred in the background; until then the document itself. It is for showing and counting only.
    DocumentPtr withInferredShapes(const DocumentPtr& document) const;

    RunResultPtr runOf(const DocumentPtr& document) const;
    void setRun(const DocumentPtr& document, RunResultPtr run);

    /// The values that are kept when several items are run.
    std::set<Place> marksOf(const DocumentPtr& document) const;
    void setMarked(const DocumentPtr& document, const Place& value, bool marked);

    /// How the document's graphs are coloured; null for by operator family. An edit or a reload clears it.
    NodeColouringPtr colouringOf(const DocumentPtr& document) const;
    void setColouring(const DocumentPtr& document, NodeColouringPtr colouring);

    /// The values behind a selection: the entry itself, a constant, what the last run computed, or an
    /// anchor's data. A node gives its first computed output, or else its largest constant. Null if there are
    /// none.
    EntryPtr dataOf(const Selection& selection) const;
    /// The tensor or feed, in any open file, that an anchor names.
    std::optional<Selection> linkedData(const Selection& anchor) const;
    /// The entries of all open files that belong with this one: a blob's executable, an executable's blobs.
    std::vector<Selection> relatedEntries(const Selection& selection) const;

    /// A task that goes on must stop by itself when it hears tasksCancelled().
    enum class OnCancel : std::uint8_t { IsDropped, GoesOn };
    /// Runs work that belongs to no view, such as saving, with progress in the status bar. Failures are
    /// reported. `work` gives what to do afterwards on this thread.
    void startTask(const QString& label, std::function<std::function<void()>(const Progress&)> work,
                   OnCancel onCancel = OnCancel::IsDropped);
    void cancelTasks();

Q_SIGNALS:
    void documentAdded(const netloupe::DocumentPtr& document);
    void documentReplaced(const netloupe::DocumentPtr& before, const netloupe::DocumentPtr& after);
    void documentRemoved(const netloupe::DocumentPtr& document);
    void shapesInferred(const netloupe::DocumentPtr& document);
    void selectionChanged();
    void currentItemChanged();
    void runChanged(const netloupe::DocumentPtr& document);
    void marksChanged(const netloupe::DocumentPtr& document);
    void colouringChanged(const netloupe::DocumentPtr& document);
    /// Asked for in any view, and answered by the Run panel.
    void runUpToRequested(const netloupe::Selection& node);
    void overrideRequested(const netloupe::Selection& value);
    /// Whether a file has edits is about to matter, so one that is still being typed should be made now.
    void typingShouldEnd();
    void failed(const QString& message);
    void informed(const QString& message);
    void tasksCancelled();
    /// The label is empty when no task is left.
    void taskProgressed(const QString& label, double share);

private:
    struct OpenFile {
        DocumentPtr document;
        RunResultPtr run;
        std::set<Place> marks;
        NodeColouringPtr colouring;
        DocumentPtr described;
        std::unique_ptr<Job> describing;
    };

    const OpenFile* find(const DocumentPtr& document) const;
    OpenFile* find(const DocumentPtr& document);
    Selection adopt(const Services::Opened& opened);
    void closeThen(const DocumentPtr& document, const std::function<void()>& closed);
    void remove(const DocumentPtr& closed);
    void inferShapes(OpenFile& file);

    std::shared_ptr<const Services> m_services;
    std::vector<OpenFile> m_files;
    Selection m_selection;
    std::int64_t m_currentItem = 0;
    std::list<Job> m_tasks;
    std::list<Job> m_lastingTasks;
    EditQueue* m_editQueue;
    DiskWatcher* m_diskWatcher;
    Guards m_guards;
};

} // namespace netloupe
