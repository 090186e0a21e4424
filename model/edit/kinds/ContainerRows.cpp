#include "model/edit/kinds/Rows.h"

namespace netloupe::edit {
namespace {

Edit parseAddition(Words words)
{
    if (words.document().package)
        return AddModel{words.sources().open(words[0], true).document};
    if (words.isTyped(0))
        return AddEntries{{words.tensor(0)}};
    const auto [document, entry] = words.sources().open(words[0], false);
    return AddEntries{entry                    ? Entries{entry}
                      : isContainer(*document) ? document->entries
                                               : tensorsOf(*document),
                      document};
}

Edit parseAnchor(Words words)
{
    const bool isInput = words[2] == "input" || words[2] == Tr::tr("input");
    if (!isInput && words[2] != "output" && words[2] != Tr::tr("output"))
        fail(Tr::tr("\"%1\" is not one of %2."), words[2], QString("input|output"));
    const Tensor tensor = tensorFromSpec(words[3]);
    return SetAnchor{words[0], words[1], isInput, tensor.type, tensor.shape};
}

} // namespace

std::vector<EditKind> containerRows()
{
    return {
        // The journal has its own way to store the document that it comes from.
        row<AddEntries>(
            "add",
            [](const AddEntries& e) {
                return e.entries.size() == 1 ? formatted(Tr::tr("Add %1"), e.entries[0]->name)
                                             : formatted(Tr::tr("Add %1 entries"), e.entries.size());
            },
            holdsData,
            {{"add",
              {{"SOURCE"}},
              parseAddition,
              Containers,
              Tr::tr("Add a tensor, all of a file, or NAME:2,f32=1,2; to a package, a model")},
             {"add-blob",
              {{"FILE"}},
              [](Words w) -> Edit { return blobImport(w[0], w.sources().bytesOf(w[0])); },
              Containers,
              Tr::tr("Import a file into PopEF as an opaque blob")},
             {"add-tensor",
              {{"GROUP"},
               {"NAME", Tr::tr("Name"), {}, Trimmed},
               {"VALUES", Tr::tr("Values"), Tr::tr("2,3,f32 for zeros, or 3,i32=1,2,3")}},
              [](Words w) -> Edit { return AddEntries{{tensorEntry(w[1], tensorFromSpec(w[2]))}, {}, w[0]}; },
              Containers,
              {},
              Tr::tr("Add a tensor")}}),
        row<Remove, &Remove::key>(
            "remove", [](const Remove& e) { return formatted(Tr::tr("Remove %1"), e.key); },
            [](const Remove& e) { return flag("--remove", e.key); },
            {{"remove",
              {{"KEY"}},
              [](Words w) -> Edit { return Remove{w[0]}; },
              Containers,
              Tr::tr("Remove an entry, an anchor, a model's metadata, or a package's model")}}),
        row<AppendItems, &AppendItems::key, &AppendItems::items>(
            "append-items",
            [](const AppendItems& e) { return formatted(Tr::tr("Append items to %1"), e.key); }, holdsData,
            {{"append-items",
              {{"KEY"}, {"SOURCE"}},
              [](Words w) -> Edit { return itemsAppended(w[0], w.slice("...").size(), *w.tensor(1)); },
              Containers,
              Tr::tr("Append an item or a feed to a feed")}}),
        row<RemoveItems, &RemoveItems::key, &RemoveItems::first, &RemoveItems::count>(
            "remove-items",
            [](const RemoveItems& e) { return formatted(Tr::tr("Remove items of %1"), e.key); },
            [](const RemoveItems& e) { return flag("--remove-items", e.key, e.first, e.count); },
            {{"remove-items",
              {{"KEY"}, {"FIRST", Tr::tr("First item")}, {"COUNT", Tr::tr("How many")}},
              [](Words w) -> Edit { return RemoveItems{w[0], parseInteger(w[1]), parseInteger(w[2])}; },
              Containers,
              Tr::tr("Remove items of a feed"),
              Tr::tr("Remove items")}}),
        row<RemoveItemsInStep, &RemoveItemsInStep::key, &RemoveItemsInStep::first, &RemoveItemsInStep::count>(
            "remove-items-in-step",
            [](const RemoveItemsInStep& e) {
                return formatted(Tr::tr("Remove items of %1 and its siblings"), e.key);
            },
            [](const RemoveItemsInStep& e) {
                return flag("--remove-items-in-step", e.key, e.first, e.count);
            },
            {{"remove-items-in-step",
              {{"KEY"}, {"FIRST"}, {"COUNT"}},
              [](Words w) -> Edit { return RemoveItemsInStep{w[0], parseInteger(w[1]), parseInteger(w[2])}; },
              Containers,
              Tr::tr("The same for all feeds of that length beside it")}}),
        row<MoveItem, &MoveItem::key, &MoveItem::from, &MoveItem::to>(
            "move-item",
            [](const MoveItem& e) { return formatted(Tr::tr("Move item %1 of %2"), e.from, e.key); },
            [](const MoveItem& e) { return flag("--move-item", e.key, e.from, e.to); },
            {{"move-item",
              {{"KEY"}, {"FROM", Tr::tr("Item")}, {"TO", Tr::tr("New position")}},
              [](Words w) -> Edit { return MoveItem{w[0], parseInteger(w[1]), parseInteger(w[2])}; },
              Containers,
              Tr::tr("Move an item of a feed"),
              Tr::tr("Move an item")}}),
        row<SetAttribute, &SetAttribute::key, &SetAttribute::name, &SetAttribute::text>(
            "set-attribute", [](const SetAttribute& e) { return formatted(Tr::tr("Set %1"), e.name); },
            [](const SetAttribute& e) {
                return e.key.isEmpty() && e.name == "description"
                           ? flag("--set-description", e.text)
                           : flag("--set-attribute", e.key, e.name, e.text);
            },
            {{"set-attribute",
              {{"KEY"}, {"NAME", Tr::tr("Name"), {}, Trimmed}, {"VALUE", Tr::tr("Value")}},
              [](Words w) -> Edit { return SetAttribute{w[0], w[1], w[2]}; },
              Containers,
              Tr::tr("Set an HDF5 attribute, or a field of PopEF metadata or of an anchor"),
              Tr::tr("Set an attribute")},
             {"set-description",
              {{"TEXT", Tr::tr("Description")}},
              [](Words w) -> Edit { return SetAttribute{{}, "description", w[0]}; },
              Models,
              Tr::tr("Set the model's description"),
              Tr::tr("Set the description")}}),
        row<SetAnchor, &SetAnchor::key, &SetAnchor::name, &SetAnchor::isInput, &SetAnchor::type,
            &SetAnchor::shape>(
            "set-anchor", [](const SetAnchor& e) { return formatted(Tr::tr("Set the anchor %1"), e.name); },
            [](const SetAnchor& e) {
                return flag("--set-anchor", e.key, e.name, QString(e.isInput ? "input" : "output"),
                            commaList(e.shape) + (e.shape.empty() ? "" : ",") + toText(e.type));
            },
            {{"set-anchor",
              {{"METADATA"},
               {"NAME", Tr::tr("Name"), {}, Trimmed},
               {"input|output", Tr::tr("Direction")},
               {"SPEC", Tr::tr("Shape and type"), "1,3,224,224,f32"}},
              parseAnchor,
              Containers,
              Tr::tr("Add or replace a PopEF anchor"),
              Tr::tr("Add or change an anchor")}}),
        row<SetCompression, &SetCompression::key, &SetCompression::isCompressed>(
            "set-compression",
            [](const SetCompression& e) {
                return formatted(e.isCompressed ? Tr::tr("Compress %1") : Tr::tr("Decompress %1"), e.key);
            },
            [](const SetCompression& e) { return flag("--set-compression", e.key, yesOrNo(e.isCompressed)); },
            {{"set-compression",
              {{"KEY"}, {"true|false"}},
              [](Words w) -> Edit { return SetCompression{w[0], w.isYes(1)}; },
              Containers,
              Tr::tr("Store an entry compressed, or not")}}),
    };
}

} // namespace netloupe::edit
