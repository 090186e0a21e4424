#include "model/edit/EditRouter.h"

#include "model/core/Error.h"
#include "model/document/Ports.h"
#include "model/edit/EditText.h"
#include "model/edit/EntryEdits.h"
#include "model/edit/HalfWeights.h"
#include "model/edit/Insertion.h"
#include "model/edit/ModelEdits.h"
#include "model/edit/PackageEdits.h"
#include "model/edit/Quantizing.h"
#include "model/edit/Ranges.h"
#include "model/edit/RecordEdits.h"
#include "model/edit/SeparateScales.h"
#include "model/edit/TensorEdits.h"

namespace netloupe {
namespace {

void checkCanBePackaged(const Document& document)
{
    if (!canBePackaged(document))
        fail(Tr::tr("A package holds TFLite and circle models only, and %1 is neither."), document.name);
}

/// Sends each edit to the code for what its key names.
struct EditRouter {
    Draft& draft;

    void changeTensor(const QString& key, const std::function<Tensor(const Tensor&)>& change) const
    {
        if (holdsNetwork(draft.document))
            changeConstant(draft, requiredValue(draft.document, key), change);
        else
            changeEntryTensor(draft, key, change);
    }

    template <class Kind>
    void operator()(const Kind& edit) const
    {
        if constexpr (requires { editRecordTable(draft, Entries(), edit); }) {
            if (const Entries fields = tabledFieldsOf(findEntry(draft.document, edit.key)); !fields.empty())
                return editRecordTable(draft, fields, edit);
        }
        if constexpr (requires { editedTensor(Tensor(), edit); })
            changeTensor(edit.key, [&](const Tensor& tensor) { return editedTensor(tensor, edit); });
        else if constexpr (requires { editModel(draft, edit); })
            editModel(draft, edit);
        else if constexpr (requires { editPackage(draft, edit); })
            editPackage(draft, edit);
        else
            editEntries(draft, edit);
    }

    void operator()(const edit::ReplaceTensor& edit) const
    {
        changeTensor(edit.key, [&](const Tensor& tensor) {
            const bool keepsType =
                holdsNetwork(draft.document) || recordFieldAt(draft.document.entries, edit.key);
            return keepsType ? withValuesOf(tensor, edit.tensor) : edit.tensor;
        });
    }

    void operator()(const edit::ConvertType& edit) const
    {
        if (holdsNetwork(draft.document))
            convertConstant(draft, requiredValue(draft.document, edit.key), edit);
        else
            changeTensor(edit.key, [&](const Tensor& tensor) { return editedTensor(tensor, edit); });
    }

    void operator()(const edit::Rename& edit) const
    {
        if (holdsNetwork(draft.document))
            renameValue(draft, requiredValue(draft.document, edit.key), edit.name);
        else
            editEntries(draft, edit);
    }

    void operator()(const edit::SetAttribute& edit) const
    {
        if (holdsNetwork(draft.document) && edit.key.isEmpty())
            setModelAttribute(draft, edit.name, edit.text);
        else
            editEntries(draft, edit);
    }

    void operator()(const edit::AddModel& edit) const
    {
        if (holdsNetwork(*edit.from))
            checkCanBePackaged(*edit.from);
        editPackage(draft, edit);
    }

    void operator()(const edit::Split& edit) const
    {
        if (holdsNetwork(draft.document))
            checkCanBePackaged(draft.document);
        editPackage(draft, edit);
    }

    void operator()(const edit::Remove& edit) const
    {
        const Document& document = draft.document;
        if (!holdsNetwork(document))
            return editEntries(draft, edit);
        if (const auto model = std::ranges::find(document.models, edit.key, &Model::name);
            document.package && model != document.models.end())
            return removeModel(draft, int(model - document.models.begin()));
        const EntryPtr entry = findEntry(document, edit.key);
        if (!entry || entry->kind != "metadata" || document.models.size() > 1)
            fail(Tr::tr("\"%1\" is no metadata and no model of a package. A tensor goes with its node, or by "
                        "pruning."),
                 edit.key);
        editModel(draft, edit::SetMetadata{entry->name, nullptr});
    }
};

} // namespace

void makeEdit(Draft& draft, const Edit& edit)
{
    if (!isEditable(draft.document))
        fail(Tr::tr("This edit cannot be made in a file of the format \"%1\"."), draft.document.format->name);
    std::visit(EditRouter{draft}, edit);
}

} // namespace netloupe
