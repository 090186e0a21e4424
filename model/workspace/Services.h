#pragma once

#include "model/core/Progress.h"
#include "model/edit/Edit.h"
#include "model/run/RunResult.h"

namespace netloupe {

class EditSupport;
class Journal;
struct AbandonedJournal;
struct Comparison;
struct ComparisonResult;
struct FileVersion;
struct PredictionRequest;
struct Predictions;
struct QuantizeRecipe;
struct QuantizeResult;
struct Revision;
struct RunPlan;
struct WorkspaceState;

/// What the window needs from files and runners; the application supplies it. Calls that take a Progress
/// block, are made from jobs, and throw Error.
class Services {
public:
    virtual ~Services() = default;

    struct Opened {
        DocumentPtr document;
        /// Set if the text was `FILE:KEY`.
        EntryPtr entry;
    };

    virtual Opened open(const QString& source, const Progress& progress) const = 0;
    virtual DocumentPtr openBlob(const Document& container, const Entry& blob,
                                 const Progress& progress) const = 0;
    virtual BytesPtr openBytes(const QString& path) const = 0;
    /// Gives a warning for each entry that the format cannot hold.
    virtual QStringList saveTensors(const QString& path, const Entries& entries, bool byPosition,
                                    const Progress& progress) const = 0;
    virtual void saveBytes(const QString& path, const ByteSource& bytes, const Progress& progress) const = 0;
    virtual std::vector<const Format*> formats() const = 0;
    /// Name filters for file dialogs.
    virtual QStringList openFilters() const = 0;
    virtual QStringList saveFilters() const = 0;

    virtual const EditSupport& editSupport() const = 0;
    /// The edit with copies of all that it brings from other files. `source` is that of a model that it adds.
    virtual Edit selfContained(const Edit& edit, const Revision& source, const Progress& progress) const = 0;
    /// For one open file; null if edits are not to outlast the process.
    virtual std::shared_ptr<Journal> newJournal() const = 0;
    virtual std::vector<AbandonedJournal> abandonedJournals() const = 0;
    /// What the file holds that saving it would drop. saveRevision() saves all the same.
    virtual QStringList lossesOfSaving(const Revision& revision, const QString& path) const = 0;
    /// Whether `path` is the revision's own file, and another program has changed that since it was opened.
    virtual bool wouldOverwriteChange(const Revision& revision, const QString& path,
                                      const Progress& progress) const = 0;
    /// `onDisk` is the version of the file that must still be there; null to overwrite any. Gives what the
    /// user should know afterwards.
    virtual QStringList saveRevision(const Revision& revision, const QString& path, const DocumentPtr& onDisk,
                                     const Progress& progress) const = 0;
    /// The version in a form that stays readable after a save has replaced it.
    virtual FileVersion outlastingSave(const FileVersion& version, const Progress& progress) const = 0;

    virtual WorkspaceState readWorkspace(const QString& path) const = 0;
    virtual void writeWorkspace(const QString& path, const WorkspaceState& state) const = 0;

    /// Why the document cannot be run at all, and what to do; empty if it can.
    virtual QString missingRuntime(const Document& document) const = 0;
    virtual QStringList unsupportedOperators(const Document& document) const = 0;
    /// A model's failure is in the result, with what was computed before it.
    virtual RunResult run(const Revision& revision, const RunPlan& plan, const Progress& progress) const = 0;
    /// For a comparison in which a model runs; `a` and `b` hold its sides' documents.
    virtual ComparisonResult compare(const Comparison& comparison, const Revision& a, const Revision& b,
                                     const Progress& progress) const = 0;
    virtual Predictions predict(const Revision& revision, const PredictionRequest& request,
                                const Progress& progress) const = 0;
    virtual QuantizeResult quantize(const Revision& revision, const QuantizeRecipe& recipe,
                                    const RunPlan& plan, const Shape& trueClasses,
                                    const Progress& progress) const = 0;
};

} // namespace netloupe
