#pragma once

#include "model/workspace/OpenFile.h"
#include "model/workspace/Services.h"
#include "model/workspace/Tasks.h"

namespace netloupe {

/// The open files and the one selection. Views change only on its signals.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(std::shared_ptr<const Services> services);
    ~Workspace() override;

    const std::shared_ptr<const Services>& services() const { return m_services; }
    /// Their failures are reported as failed().
    Tasks& tasks() { return m_tasks; }

    std::vector<OpenFile*> files() const;
    std::vector<DocumentPtr> documents() const;
    /// The file that has this document, or had it before an edit; null if that is not open.
    OpenFile* fileOf(const DocumentPtr& document) const;
    OpenFile* fileAt(const QString& path) const;
    OpenFile* selectedFile() const { return fileOf(m_selection.document); }
    /// As in OpenFile, while the document is its file's present one; else null, and the document itself.
    RunResultPtr runOf(const DocumentPtr& document) const;
    DocumentPtr withInferredShapes(const DocumentPtr& document) const;

    using Opened = std::function<void(const Selection&)>;
    /// Opens files or `FILE:KEY` in the background, selects the first model among them, or else the first,
    /// and then calls `selected`. A workspace file is handed on as workspaceFileRequested().
    void open(const QStringList& paths, const std::function<void()>& selected = {});
    /// Opens one without selecting it. `opened` is not called if that fails.
    void openThen(const QString& source, Opened opened);
    void openBlob(const Selection& blob);
    /// Lists what was opened in the background. A file that is open already stays, with its edits.
    Selection adopt(const Services::Opened& opened);
    /// Adds and selects a document that has no file yet.
    void add(const DocumentPtr& document);

    /// For what was offered for one document, such as a menu's item: edits the file as it is by now, or
    /// reports that it has been closed.
    void apply(const DocumentPtr& document, const Edit& edit, const EditQueue::Finished& finished = {});

    /// Asked before edits are dropped.
    struct Guards {
        /// Calls `proceed` if the user agrees.
        std::function<void(OpenFile&, const std::function<void()>& proceed)> closing;
        /// Reloads the file if the user agrees.
        std::function<void(OpenFile&)> reloading;
    };
    void setGuards(Guards guards) { m_guards = std::move(guards); }
    /// These do nothing for null.
    void reload(OpenFile* file);
    void close(OpenFile* file);

    const Selection& selection() const { return m_selection; }
    void select(Selection selection);
    /// Selects the value, node or entry of this key in the first file that has one. Reports it if none does.
    void selectKey(const QString& key, const DocumentPtr& onlyIn = {});

    /// The item of a feed that all views show.
    std::int64_t currentItem() const { return m_currentItem; }
    void setCurrentItem(std::int64_t item);

    /// What the last comparison has of a value, and what it paired that with. Either may have no values.
    using ComparedTensors = std::function<std::array<Tensor, 2>(const Selection&)>;
    std::array<Tensor, 2> comparedTensors(const Selection& value) const
    {
        return m_compared ? m_compared(value) : std::array<Tensor, 2>();
    }
    void setComparedTensors(ComparedTensors compared) { m_compared = std::move(compared); }

    /// Entries on their way from one file to another.
    const Selection& copied() const { return m_copied; }
    void copy(Selection entry) { m_copied = std::move(entry); }

Q_SIGNALS:
    void fileAdded(netloupe::OpenFile* file);
    /// It has a new document, and with that no run and no colouring.
    void fileChanged(netloupe::OpenFile* file, const netloupe::DocumentPtr& before);
    /// It is no longer among files(), and is deleted after this.
    void fileRemoved(netloupe::OpenFile* file);
    void shapesInferred(netloupe::OpenFile* file);
    void runChanged(netloupe::OpenFile* file);
    void runChoicesReplaced(netloupe::OpenFile* file);
    void resultChoicesChanged(netloupe::OpenFile* file);
    void fitChanged(netloupe::OpenFile* file);
    void marksChanged(netloupe::OpenFile* file);
    void colouringChanged(netloupe::OpenFile* file);
    /// The user has asked something of a file, so what was said of earlier requests is out of date.
    void changeRequested();
    void requestServed();

    void selectionChanged();
    void currentItemChanged();
    /// Asked for in any view, and answered by the Run panel.
    void runUpToRequested(const netloupe::Selection& node);
    void overrideRequested(const netloupe::Selection& value);
    /// Answered by the graph.
    void partRequested(const netloupe::Selection& firstNode);
    void workspaceFileRequested(const QString& path);
    /// Whether a file has edits is about to matter, so one that is still being typed should be made now.
    void typingShouldEnd();
    void failed(const QString& message);
    void informed(const QString& message);

private:
    OpenFile* fileShowing(const DocumentPtr& document) const;
    void addFile(const DocumentPtr& document);
    void remove(OpenFile* file);

    std::shared_ptr<const Services> m_services;
    Tasks m_tasks;
    std::vector<std::unique_ptr<OpenFile>> m_files;
    Selection m_selection;
    std::int64_t m_currentItem = 0;
    Selection m_copied;
    Guards m_guards;
    ComparedTensors m_compared;
};

} // namespace netloupe
