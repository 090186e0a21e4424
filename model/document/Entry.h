#pragma once

#include "model/graph/Attribute.h"
#include "model/tensor/Feed.h"

namespace netloupe {

struct Entry;
using EntryPtr = std::shared_ptr<const Entry>;
using Entries = std::vector<EntryPtr>;

/// Something in a file's tree other than a graph: a group, a tensor, a feed or a blob of bytes.
struct Entry {
    /// Its label in the tree.
    QString name;
    /// Unique in its document; how the command line and written files name it.
    QString key;
    /// The format's own word for it, untranslated, where that says more than the fields do: `executable`.
    QString kind;
    Attributes attributes;

    /// With values for a tensor, and for a feed, whose items lie along its first axis.
    Tensor tensor;
    FeedPtr feed;
    /// Set for a blob.
    BytesPtr bytes;
    /// Set for a group. It may read the file, on any thread, and throw Error.
    std::function<Entries()> children;
    /// Set when the entry is drawn as this model of its document.
    int model = -1;
    /// Why it is listed but cannot be read, such as pickled objects or a missing filter.
    QString unreadable;

    /// The model input or output that it stands for, in layouts that go by position; else -1.
    int position = -1;
    /// The values are the bytes of a tensor whose type and shape only the model knows.
    bool isRawBytes = false;
};

EntryPtr tensorEntry(const QString& key, Tensor tensor);
EntryPtr feedEntry(const QString& key, FeedPtr feed);
EntryPtr groupEntry(const QString& name, Entries children);

/// Visits `entries` and all below them, depth first.
void forEachEntry(const Entries& entries, const std::function<void(const EntryPtr&)>& visit);

} // namespace netloupe
