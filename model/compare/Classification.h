#pragma once

#include "model/compare/Comparison.h"
#include "model/run/Labels.h"

namespace netloupe {

/// What is known about the items of a feed and the classes that they are sorted into. Failures throw Error.
struct Classification {
    /// `labelFile` may be null; the models' own labels are taken then.
    Classification(const Comparison& comparison, std::span<const InputRecipe> recipes,
                   const BytesPtr& labelFile, const QString& labelPath = {});

    Classification(std::int64_t items, std::int64_t classes, QStringList names, Labels known)
        : itemCount(items), classCount(classes), itemNames(std::move(names)), labels(std::move(known))
    {
    }

    /// From a name or an index for each item. Names that no label knew become the labels.
    Shape classesNamed(const QStringList& words);
    /// From a row for each item: a class's index or name, perhaps beside the item's file name.
    Shape classesInText(const ByteSource& text, const TableOptions& options = {});
    /// From the entry, or else the only tensor: an index for each item, or a row of scores.
    Shape classesInFile(const Document& document, const EntryPtr& entry);
    /// From the folders that the items lie in; empty if they lie in none, or with a warning if those are no
    /// classes.
    Shape classesOfFolders();

    /// Its label, or else its index.
    QString nameOfClass(std::int64_t index) const;
    QString nameOfItem(std::int64_t index) const;

    std::int64_t itemCount;
    /// 0 where the output does not tell.
    std::int64_t classCount = 0;
    /// Empty unless the items are files.
    QStringList itemNames;
    Labels labels;
    /// What was assumed about the true classes.
    QStringList warnings;
};

/// Whether a file of true classes with this name is read as text, and not as a tensor.
bool holdsClassesAsText(const QString& path);

} // namespace netloupe
