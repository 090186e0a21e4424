#include "io/formats/hdf5/worker/Hdf5Saving.h"

#include "io/formats/hdf5/worker/Datasets.h"
#include "io/formats/hdf5/worker/Hdf5Output.h"
#include "io/formats/hdf5/worker/Inventory.h"
#include "io/formats/hdf5/worker/Library.h"
#include "model/document/Keys.h"

namespace netloupe {
namespace {

bool refersToObjects(const H5::DataType& type)
{
    return H5Tdetect_class(type.getId(), H5T_REFERENCE) > 0;
}

bool hasReferringAttribute(const H5::H5Object& object, const QByteArrayList& names)
{
    // Dimension scales are asked about for the datasets that have them.
    return std::ranges::any_of(names, [&](const QByteArray& name) {
        return name != "DIMENSION_LIST" && name != "REFERENCE_LIST" &&
               refersToObjects(object.openAttribute(name.constData()).getDataType());
    });
}

bool holdsReferences(const H5::H5File& file, const Hdf5Inventory& inventory)
{
    return std::ranges::any_of(inventory.objects, [&](const Hdf5Inventory::Object& object) {
        workOn(object.path);
        if (object.type != H5O_TYPE_DATASET)
            return object.type == H5O_TYPE_GROUP &&
                   hasReferringAttribute(file.openGroup(object.path.constData()), object.attributes);
        const H5::DataSet dataset = file.openDataSet(object.path.constData());
        return refersToObjects(dataset.getDataType()) || hasReferringAttribute(dataset, object.attributes);
    });
}

class StorageLosses {
public:
    StorageLosses(const H5::H5File& file, const Hdf5Inventory& inventory, QStringList& losses)
        : m_file(file), m_inventory(inventory), m_losses(losses)
    {
    }

    void add(const EntryChanges::Step& step, const std::string& path)
    {
        workOn(path);
        // The dataset may be new, or stored under an escaped name, which only our own plain files have.
        if (H5Lexists(m_file.getId(), path.c_str(), H5P_DEFAULT) <= 0 ||
            m_file.childObjType(path) != H5O_TYPE_DATASET)
            return;
        const Tensor& tensor = step.entry->tensor;
        const H5::DataSet old = m_file.openDataSet(path);
        const bool keepsType = fitsStoredType(tensor, old);
        if (!keepsType)
            addForNewType(old, tensor, step.key);
        if (keepsType && shapeOfSpace(old.getSpace()) == tensor.shape && !step.isCompressed)
            return;
        if (!m_holdsReferences)
            m_holdsReferences = holdsReferences(m_file, m_inventory);
        if (*m_holdsReferences)
            m_losses << formatted(Tr::tr("any references to \"%1\", which is stored anew"), step.key);
    }

private:
    void addForNewType(const H5::DataSet& old, const Tensor& tensor, const QString& key)
    {
        const H5::DSetCreatPropList creation = old.getCreatePlist();
        if (tensor.type == ElementType::String && Hdf5Element(old.getDataType(), {}).stringWidth > 0)
            m_losses << formatted(Tr::tr("the fixed width of the strings in \"%1\""), key);
        if (creation.isFillValueDefined() == H5D_FILL_VALUE_USER_DEFINED)
            m_losses << formatted(Tr::tr("the fill value of \"%1\""), key);
        for (int index = 0; index < creation.getNfilters(); ++index) {
            unsigned flags = 0;
            std::array<char, 128> name{};
            const H5Z_filter_t filter = checkedHdf5(H5Pget_filter2(
                creation.getId(), index, &flags, nullptr, nullptr, name.size() - 1, name.data(), nullptr));
            if (!filterSuitsNewType(filter, flags, tensor.type))
                m_losses << formatted(Tr::tr("the %1 filter of \"%2\""), QString::fromUtf8(name.data()), key);
        }
    }

    const H5::H5File& m_file;
    const Hdf5Inventory& m_inventory;
    QStringList& m_losses;
    std::optional<bool> m_holdsReferences;
};

/// Whether nothing that the step replaces stays behind in the file's unused space.
bool leavesNoRemains(const H5::H5File& file, const EntryChanges::Step& step)
{
    const QByteArray path = '/' + step.key.toUtf8();
    workOn(path);
    if (step.kind == EntryChanges::Step::Kind::SetAttribute)
        return H5Aexists_by_name(file.getId(), path.constData(), step.attribute.name.toUtf8().constData(),
                                 H5P_DEFAULT) <= 0;
    if (step.kind == EntryChanges::Step::Kind::PutField)
        return file.openDataSet(path.constData()).getCreatePlist().getNfilters() == 0;
    if (step.kind != EntryChanges::Step::Kind::Put || !step.replaced)
        return step.kind == EntryChanges::Step::Kind::Put;
    const Tensor& now = step.entry->tensor;
    const Tensor& old = step.replaced->tensor;
    const auto storage = fieldOf<Attributes>(step.replaced->attributes, storageAttribute);
    return now.type == old.type && now.shape == old.shape && isNumeric(now.type) && !step.isCompressed &&
           fieldOf<QString>(storage, "filters").isEmpty();
}

bool leavesNoRemains(const H5::H5File& file, Hdf5Steps steps)
{
    return std::ranges::all_of(steps,
                               [&](const EntryChanges::Step& step) { return leavesNoRemains(file, step); });
}

/// What no step names, but the saved file would lack all the same.
void addUnreachedLosses(const H5::H5File& file, const Hdf5Inventory& inventory, Hdf5Steps steps,
                        QStringList& losses)
{
    using enum EntryChanges::Step::Kind;
    const auto undergoes = [&](EntryChanges::Step::Kind kind, const QString& path) {
        return std::ranges::any_of(steps, [&](const EntryChanges::Step& step) {
            return step.kind == kind && QString(path + '/').startsWith('/' + step.key + '/');
        });
    };
    const bool keepsUnreadable = inventory.unreadable.empty() || leavesNoRemains(file, steps);
    for (const auto& [path, description] : inventory.unreadable) {
        if (!keepsUnreadable && !undergoes(Remove, path))
            losses << formatted(Tr::tr("%1, which the HDF5 library cannot read"), description);
    }
    for (const Hdf5Inventory::Object& object : inventory.objects) {
        if (object.type != H5O_TYPE_DATASET)
            continue;
        workOn(object.path);
        const QString path = QString::fromUtf8(object.path);
        for (const auto& [sourceFile, sourcePath] :
             virtualSourcesOf(file.openDataSet(object.path.constData()))) {
            const QString source = QString::fromUtf8(sourcePath);
            if (sourceFile == "." && (undergoes(Remove, source) || undergoes(Move, source)) &&
                !undergoes(Remove, path))
                losses << formatted(Tr::tr("the values that the virtual dataset %1 takes from %2"), path,
                                    source);
        }
    }
}

} // namespace

bool isSavedInACopyOfItself(const LentFile& old, Hdf5Steps steps)
{
    bool isSo = false;
    withHdf5([&] {
        const std::unique_ptr<H5::H5File> file = openHdf5(old.bytes);
        isSo = leavesNoRemains(*file, steps) && !Hdf5Inventory(*file, old.damage.objects).unreadable.empty();
    });
    return isSo;
}

QStringList findHdf5Losses(const FindHdf5Losses& call, const Progress&)
{
    QStringList losses;
    const Hdf5Steps steps(call.steps);
    const AvoidedHdf5Damage avoided(call.old);
    withHdf5([&] {
        const std::unique_ptr<H5::H5File> file = openHdf5(call.old.bytes);
        const Hdf5Inventory inventory(*file, call.old.damage.objects);
        addUnreachedLosses(*file, inventory, steps, losses);
        StorageLosses storage(*file, inventory, losses);
        for (std::size_t i = 0; i < steps.size(); ++i) {
            if (steps[i].entry && steps[i].replaced)
                storage.add(steps[i], '/' + keyBeforeMoves(steps.first(i), steps[i].key).toStdString());
        }
    });
    return losses;
}

} // namespace netloupe
