#pragma once

#include "model/edit/Revision.h"

namespace netloupe {

/// A file as it was opened or saved.
struct FileVersion {
    DocumentPtr document;
    /// Keeps the copy that the document is read from, if it is read from one.
    std::shared_ptr<const void> copy;
};

/// A list of edits, and the versions of the file that they start from. The steps block, and throw Error.
struct EditHistory {
    struct Step {
        Edit edit;
        /// For an edit that names a node by its index, what that node computed.
        QString nodeOutput;
        /// No other step in this process has it.
        std::int64_t number = 0;
    };

    /// The last version at or before `position`, with the edits from there on.
    Revision revision;
    std::vector<Step> steps;
    /// How many of the steps are in force.
    std::size_t position = 0;
    /// By position. There is always one at 0.
    std::map<std::size_t, FileVersion> versions;
    /// What the file held when it was last opened or saved.
    DocumentPtr onDisk;

    static EditHistory startingAt(const DocumentPtr& document);

    bool isModified() const { return revision.document != onDisk; }
    /// Whether the edits start from a version that a save has replaced since.
    bool precedesSave() const { return revision.original != onDisk; }
    /// Those that lead from the revision's original to its document.
    std::span<const Step> stepsOfRevision() const;

    /// For a POSIX shell: the command that makes those edits. Throws Error if one holds data from elsewhere.
    QString command(const QString& output = "OUT") const;

    /// Drops the edits that were undone.
    void add(const Edit& edit, const EditSupport& support);
    /// Undoing applies the list again without its end.
    void moveTo(std::size_t newPosition, const EditSupport& support, const Progress& progress);
    /// `saved` holds the present state. Earlier versions take room on the disk, so the oldest ones go, with
    /// their edits, when there are many or they are large.
    void markSaved(const DocumentPtr& saved);

    /// Adds edits that were made in another version of the file. Those that do not fit this one are left out,
    /// and given back with the reason.
    QStringList replay(std::span<const Step> earlier, const EditSupport& support, const Progress& progress);
};

/// The words, quoted for a POSIX shell.
QString shellCommand(QStringList words);
/// What commands in a report call the file once it has its edits.
QString editedPathOf(const QString& path);

} // namespace netloupe
