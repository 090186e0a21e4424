#include "app/cli/edit/EditFlags.h"

#include "app/cli/Console.h"
#include "io/Formats.h"
#include "io/core/FileBytes.h"
#include "model/analysis/SliceText.h"
#include "model/core/Error.h"
#include "model/document/Bundle.h"
#include "model/edit/EditText.h"
#include "model/input/InputRecipe.h"

#include <QFileInfo>

namespace netloupe::cli {
namespace {

using namespace edit;
using Words = const QStringList&;

/// A `SOURCE`, or values as in `2,f32=1,2`.
Source withProblemsPrinted(const QString& text, Source source)
{
    for (const Problem& problem : source.document->problems) {
        if (problem.place.model < 0 && problem.entryKey.isEmpty())
            printWarning(text + ": " + problem.message);
    }
    return source;
}

Source openWithWarnings(const QString& text)
{
    return withProblemsPrinted(text, openSource(text));
}

EntryPtr entryFrom(const QString& text)
{
    if (text.contains('=') && !QFileInfo::exists(text.section(':', 0, 0))) {
        if (const InputSpec typed = parseInput(text); typed.values)
            return tensorEntry(typed.name, Tensor::fromArray(*typed.values));
    }
    const Source source = openWithWarnings(text.startsWith('@') ? text.mid(1) : text);
    InputRecipe chosen;
    chosen.setData(*source.document, source.entry);
    if (!chosen.entry->tensor.hasValues())
        fail(Tr::tr("\"%1\" is not a tensor."), text);
    return chosen.entry;
}

Slice sliceOf(const Document& document, const QString& key, const QString& text)
{
    const EntryPtr entry = findEntry(document, key);
    if (!entry || !entry->tensor.hasValues())
        fail(Tr::tr("There is no tensor or constant \"%1\"."), key);
    return parseSlice(text, entry->tensor.shape).slice;
}

PackagePort portFrom(const QString& text)
{
    const QStringList fields = text.split(':');
    if (fields.size() != 3)
        fail(Tr::tr("\"%1\" is not a port such as 0:0:0 (model, subgraph, position)."), text);
    const Array numbers = parseValues(ElementType::Int32, {3}, fields);
    return {numbers.as<int>()[0], numbers.as<int>()[1], numbers.as<int>()[2]};
}

bool isYes(const QString& text)
{
    return parseValues(ElementType::Bool, {}, {text}).toDoubles()[0] != 0;
}

Edit setValues(const Document& document, Words words, bool areReal)
{
    return SetValues{words[0], sliceOf(document, words[0], words[1]), words[2].split(','), areReal};
}

Edit addSource(const Document& document, Words words)
{
    if (document.package)
        return AddModel{openWithWarnings(words[0]).document};
    if (words[0].contains('=') && !QFileInfo::exists(words[0].section(':', 0, 0)))
        return AddEntries{{entryFrom(words[0])}};
    const Source source = withProblemsPrinted(words[0], locateSource(words[0]));
    return AddEntries{source.entry                    ? Entries{source.entry}
                      : isContainer(*source.document) ? source.document->entries
                                                      : tensorsOf(*source.document),
                      source.document};
}

Edit setInputShape(const Document& document, Words words)
{
    const InputSpec input = parseInput(words[0]);
    const Ports ports = portsOf(document);
    const bool isPort =
        input.name.isEmpty() || portNamed(ports.inputs, input.name) || !findValue(document, input.name);
    const Value old = isPort ? ports.inputs[inputPortFor(ports.inputs, input.name, 0)].value
                             : document.valueAt(*findValue(document, input.name));
    const Value wanted = reshapedInput(old, input.spec, {});
    return SetInputShape{old.key, wanted.tensor.shape, wanted.openDimensions};
}

Edit storeTestCase(const Document& document, Words words)
{
    const Ports ports = portsOf(document);
    StoreTestCase testCase;
    for (const bool isInput : {true, false}) {
        for (const EntryPtr& entry : bindBundle(*openWithWarnings(words[isInput ? 0 : 1]).document,
                                                isInput ? ports.inputs : ports.outputs)
                                         .entries) {
            if (entry)
                (isInput ? testCase.inputs : testCase.outputs).push_back(entry->tensor);
        }
    }
    return testCase;
}

std::vector<EditFlag> tensorAndContainerFlags()
{
    const QString tensors = Tr::tr("Tensors");
    const QString containers = Tr::tr("Containers");
    return {
        {"--rename", "KEY NEW", tensors, Tr::tr("Rename a tensor or an entry"),
         [](const Document&, Words w) -> Edit { return Rename{w[0], w[1]}; }},
        {"--set-tensor", "KEY SOURCE", tensors,
         Tr::tr("Replace all values from FILE[:KEY], or from 2,f32=1,2"),
         [](const Document&, Words w) -> Edit { return ReplaceTensor{w[0], entryFrom(w[1])->tensor}; }},
        {"--set-values", "KEY SLICE VALUES", tensors,
         Tr::tr("Set stored values: one for the whole slice, or a list apart by commas"),
         [](const Document& d, Words w) { return setValues(d, w, false); }},
        {"--set-real-values", "KEY SLICE VALUES", tensors,
         Tr::tr("The same with real values, which are quantised"),
         [](const Document& d, Words w) { return setValues(d, w, true); }},
        {"--scale", "KEY SLICE FACTOR", tensors, Tr::tr("Multiply real values"),
         [](const Document& d, Words w) -> Edit {
             return ScaleValues{w[0], sliceOf(d, w[0], w[1]), parseNumber(w[2])};
         }},
        {"--reshape", "KEY SHAPE", tensors, Tr::tr("Give the same values another shape"),
         [](const Document&, Words w) -> Edit { return Reshape{w[0], parseShape(w[1])}; }},
        {"--convert", "KEY TYPE", tensors, Tr::tr("Convert to another type"),
         [](const Document&, Words w) -> Edit { return ConvertType{w[0], parseType(w[1])}; }},
        {"--add", "SOURCE", containers,
         Tr::tr("Add a tensor, all of a file, or NAME:2,f32=1,2; to a package, a model"), addSource},
        {"--add-blob", "FILE", containers, Tr::tr("Import a file into PopEF as an opaque blob"),
         [](const Document&, Words w) -> Edit { return blobImport(w[0], openFile(w[0])); }},
        {"--remove", "KEY", containers,
         Tr::tr("Remove an entry, an anchor, a model's metadata, or a package's model"),
         [](const Document&, Words w) -> Edit { return Remove{w[0]}; }},
        {"--append-items", "KEY SOURCE", containers, Tr::tr("Append an item or a feed to a feed"),
         [](const Document& d, Words w) -> Edit {
             return itemsAppended(w[0], sliceOf(d, w[0], "...").size(), *entryFrom(w[1]));
         }},
        {"--remove-items", "KEY FIRST COUNT", containers, Tr::tr("Remove items of a feed"),
         [](const Document&, Words w) -> Edit {
             return RemoveItems{w[0], parseInteger(w[1]), parseInteger(w[2])};
         }},
        {"--move-item", "KEY FROM TO", containers, Tr::tr("Move an item of a feed"),
         [](const Document&, Words w) -> Edit {
             return MoveItem{w[0], parseInteger(w[1]), parseInteger(w[2])};
         }},
        {"--set-attribute", "KEY NAME VALUE", containers,
         Tr::tr("Set an HDF5 attribute, or a field of PopEF metadata or of an anchor"),
         [](const Document&, Words w) -> Edit { return SetAttribute{w[0], w[1], w[2]}; }},
        {"--set-anchor", "METADATA NAME input|output SPEC", containers,
         Tr::tr("Add or replace a PopEF anchor"),
         [](const Document&, Words w) -> Edit {
             if (w[2] != "input" && w[2] != "output")
                 fail(Tr::tr("\"%1\" is not one of %2."), w[2], QString("input|output"));
             return SetAnchor{w[0], w[1], w[2] == "input", tensorFromSpec(w[3]).type,
                              tensorFromSpec(w[3]).shape};
         }},
        {"--set-compression", "KEY true|false", containers, Tr::tr("Store an entry compressed, or not"),
         [](const Document&, Words w) -> Edit { return SetCompression{w[0], isYes(w[1])}; }},
    };
}

std::vector<EditFlag> modelAndPackageFlags()
{
    const QString models = Tr::tr("Models");
    const QString packages = Tr::tr("Packages");
    return {
        {"--set-quantization", "KEY SCALE ZERO_POINT", models,
         Tr::tr("Each is one number, or one for each channel"),
         [](const Document&, Words w) -> Edit { return quantizationEdit(w[0], w[1], w[2]); }},
        {"--set-option", "NODE FIELD VALUE", models,
         Tr::tr("NODE is an index, or a tensor that the node computes"),
         [](const Document&, Words w) -> Edit { return SetOption{w[0], w[1], w[2]}; }},
        {"--input-shape", "INPUT", models,
         Tr::tr("[NAME:]1,128,128,3, in ONNX also N,3,H,W; later shapes are inferred again"), setInputShape},
        {"--add-output", "KEY", models, Tr::tr("Make a tensor an output"),
         [](const Document&, Words w) -> Edit { return SetOutput{w[0], true}; }},
        {"--remove-output", "KEY", models, Tr::tr("Make it an intermediate again"),
         [](const Document&, Words w) -> Edit { return SetOutput{w[0], false}; }},
        {"--remove-node", "NODE", models, Tr::tr("What it gave becomes an input where it is still used"),
         [](const Document&, Words w) -> Edit { return RemoveNode{w[0]}; }},
        {"--bypass", "NODE", models, Tr::tr("Its users take its input instead"),
         [](const Document&, Words w) -> Edit { return BypassNode{w[0]}; }},
        {"--insert", "KEY OPERATOR", models, Tr::tr("Insert a node after a tensor"),
         [](const Document&, Words w) -> Edit { return InsertNode{w[0], w[1]}; }},
        {"--operand", "KEY|VALUES", models,
         Tr::tr("A further input of the --insert before it: a tensor, or f32=0.5"),
         [](const Document&, Words w) -> Edit { return InsertNode{{}, {}, w}; }},
        {"--rewire", "NODE INPUT KEY", models,
         Tr::tr("Feed a node's input, counted from 0, from another tensor"),
         [](const Document&, Words w) -> Edit {
             return Rewire{w[0], int(std::clamp<std::int64_t>(parseInteger(w[1]), -1, INT_MAX)), w[2]};
         }},
        {"--extract-from", "KEY", models,
         Tr::tr("Keep the part from this tensor on; neighbouring --extract flags are one edit"),
         [](const Document&, Words w) -> Edit { return Extract{w, {}}; }},
        {"--extract-to", "KEY", models, Tr::tr("Keep the part up to this tensor"),
         [](const Document&, Words w) -> Edit { return Extract{{}, w}; }},
        {"--prune", "", models, Tr::tr("Remove what no output depends on"),
         [](const Document&, Words) -> Edit { return Prune(); }},
        {"--set-description", "TEXT", models, Tr::tr("Set the model's description"),
         [](const Document&, Words w) -> Edit { return SetAttribute{{}, "description", w[0]}; }},
        {"--set-metadata", "NAME FILE", models, Tr::tr("Add or replace a metadata buffer"),
         [](const Document&, Words w) -> Edit { return SetMetadata{w[0], openFile(w[1])}; }},
        {"--external-data", "true|false", models,
         Tr::tr("Move an ONNX model's weights to OUT.data, or into the model"),
         [](const Document&, Words w) -> Edit { return SetExternalData{isYes(w[0])}; }},
        {"--split", "KEY", packages,
         Tr::tr("Cut a model into a package of two; repeat it to cut at several tensors"),
         [](const Document&, Words w) -> Edit { return Split{w}; }},
        {"--replace-model", "INDEX FILE", packages, Tr::tr("Put another model in its place"),
         [](const Document&, Words w) -> Edit {
             return AddModel{openWithWarnings(w[1]).document,
                             parseValues(ElementType::UInt16, {}, {w[0]}).as<std::uint16_t>()[0]};
         }},
        {"--connect", "M:S:O M:S:O", packages, Tr::tr("Wire an output to an input"),
         [](const Document&, Words w) -> Edit { return Connect{portFrom(w[0]), portFrom(w[1])}; }},
        {"--disconnect", "M:S:O M:S:O", packages, Tr::tr("Remove that edge"),
         [](const Document&, Words w) -> Edit { return Disconnect{portFrom(w[0]), portFrom(w[1])}; }},
        {"--package-input", "M:S:O true|false", packages,
         Tr::tr("List a model's input among the package's, or not"),
         [](const Document&, Words w) -> Edit { return SetPackagePort{portFrom(w[0]), true, isYes(w[1])}; }},
        {"--package-output", "M:S:O true|false", packages, Tr::tr("The same for an output"),
         [](const Document&, Words w) -> Edit { return SetPackagePort{portFrom(w[0]), false, isYes(w[1])}; }},
        {"--store-test-case", "INPUTS OUTPUTS", packages,
         Tr::tr("Store two bundles as the package's test case"), storeTestCase},
    };
}

} // namespace

std::vector<EditFlag> editFlags()
{
    std::vector<EditFlag> flags = tensorAndContainerFlags();
    std::ranges::move(modelAndPackageFlags(), std::back_inserter(flags));
    return flags;
}

} // namespace netloupe::cli
