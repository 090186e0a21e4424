#include "model/edit/Edit.h"

#include "model/analysis/Verification.h"
#include "model/core/Text.h"

namespace netloupe {
namespace {

using namespace edit;

struct EditTexts {
    QString operator()(const SetValues& e) const { return formatted(Tr::tr("Set values of %1"), e.key); }
    QString operator()(const ScaleValues& e) const
    {
        return formatted(Tr::tr("Scale %1 by %2"), e.key, e.factor);
    }
    QString operator()(const ReplaceTensor& e) const { return formatted(Tr::tr("Replace %1"), e.key); }
    QString operator()(const Rename& e) const { return formatted(Tr::tr("Rename %1 to %2"), e.key, e.name); }
    QString operator()(const Reshape& e) const
    {
        return formatted(Tr::tr("Reshape %1 to %2"), e.key, e.shape);
    }
    QString operator()(const ConvertType& e) const
    {
        return formatted(Tr::tr("Convert %1 to %2"), e.key, e.type);
    }
    QString operator()(const AddEntries& e) const
    {
        return e.entries.size() == 1 ? formatted(Tr::tr("Add %1"), e.entries[0]->name)
                                     : formatted(Tr::tr("Add %1 entries"), e.entries.size());
    }
    QString operator()(const Remove& e) const { return formatted(Tr::tr("Remove %1"), e.key); }
    QString operator()(const AppendItems& e) const { return formatted(Tr::tr("Append items to %1"), e.key); }
    QString operator()(const RemoveItems& e) const { return formatted(Tr::tr("Remove items of %1"), e.key); }
    QString operator()(const MoveItem& e) const
    {
        return formatted(Tr::tr("Move item %1 of %2"), e.from, e.key);
    }
    QString operator()(const SetAttribute& e) const { return formatted(Tr::tr("Set %1"), e.name); }
    QString operator()(const SetAnchor& e) const { return formatted(Tr::tr("Set the anchor %1"), e.name); }
    QString operator()(const SetCompression& e) const
    {
        return formatted(e.isCompressed ? Tr::tr("Compress %1") : Tr::tr("Decompress %1"), e.key);
    }
    QString operator()(const SetQuantization& e) const
    {
        return formatted(Tr::tr("Set the quantisation of %1"), e.key);
    }
    QString operator()(const SetOption& e) const
    {
        return formatted(Tr::tr("Set %1 of node %2"), e.field, e.node);
    }
    QString operator()(const SetInputShape& e) const
    {
        return formatted(Tr::tr("Set the shape of %1 to %2"), e.key, e.shape);
    }
    QString operator()(const SetOutput& e) const
    {
        return formatted(e.isOutput ? Tr::tr("Make %1 an output") : Tr::tr("Remove the output %1"), e.key);
    }
    QString operator()(const RemoveNode& e) const { return formatted(Tr::tr("Remove node %1"), e.node); }
    QString operator()(const BypassNode& e) const { return formatted(Tr::tr("Bypass node %1"), e.node); }
    QString operator()(const InsertNode& e) const
    {
        return formatted(Tr::tr("Insert %1 after %2"), e.op, e.key);
    }
    QString operator()(const Rewire& e) const
    {
        return formatted(Tr::tr("Rewire node %1 to %2"), e.node, e.key);
    }
    QString operator()(const Extract&) const { return Tr::tr("Extract a part"); }
    QString operator()(const Prune&) const { return Tr::tr("Prune what is unused"); }
    QString operator()(const SetMetadata& e) const
    {
        return formatted(Tr::tr("Set the metadata %1"), e.name);
    }
    QString operator()(const SetExternalData& e) const
    {
        return e.isExternal ? Tr::tr("Move the weights to external data")
                            : Tr::tr("Move the weights into the model");
    }
    QString operator()(const AddModel& e) const
    {
        return formatted(e.replaces < 0 ? Tr::tr("Add %1") : Tr::tr("Replace a model by %1"), e.from->name);
    }
    QString operator()(const Connect& e) const
    {
        return formatted(Tr::tr("Connect %1 to %2"), toText(e.from), toText(e.to));
    }
    QString operator()(const Disconnect& e) const
    {
        return formatted(Tr::tr("Disconnect %1 from %2"), toText(e.from), toText(e.to));
    }
    QString operator()(const SetPackagePort& e) const
    {
        return e.isInput ? Tr::tr("Change the package's inputs") : Tr::tr("Change the package's outputs");
    }
    QString operator()(const Split&) const { return Tr::tr("Split into a package"); }
    QString operator()(const StoreTestCase&) const { return Tr::tr("Store the test case"); }
};

} // namespace

QString editText(const Edit& edit)
{
    return std::visit(EditTexts(), edit);
}

QString nodeKey(const Place& node)
{
    return (node.model > 0 ? formatted("model%1/", node.model) : QString()) +
           (node.graph > 0 ? formatted("subgraph%1/", node.graph) : QString()) + toText(node.node);
}

} // namespace netloupe
