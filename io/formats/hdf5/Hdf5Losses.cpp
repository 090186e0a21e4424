#include "io/formats/hdf5/Hdf5.h"
#include "io/formats/hdf5/Hdf5Edits.h"
#include "io/formats/hdf5/Hdf5File.h"
#include "io/formats/hdf5/Hdf5Output.h"
#include "io/formats/hdf5/Inventory.h"
#include "io/formats/hdf5/Library.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

bool refersToObjects(const H5::DataType& type)
{
    return H5Tdetect_class(type.getId(), H5T_REFERENCE) > 0;
}

bool hasReferringAttribute(const H5::H5Object& object)
{
    for (int index = 0; index < object.getNumAttrs(); ++index) {
        const H5::Attribute attribute = object.openAttribute(unsigned(index));
        // Dimension scales are asked about for the datasets that have them.
        if (attribute.getName() != "DIMENSION_LIST" && attribute.getName() != "REFERENCE_LIST" &&
            refersToObjects(attribute.getDataType()))
            return true;
    }
    return false;
}

bool holdsReferences(const H5::H5File& file)
{
    using Objects = std::vector<std::pair<std::string, H5O_type_t>>;
    const auto collect = [](hid_t, const char* name, const Hdf5ObjectInfo* object, void* all) -> herr_t {
        static_cast<Objects*>(all)->emplace_back(name, object->type);
        return 0;
    };
    Objects objects;
    checkedHdf5(H5Ovisit2(file.getId(), H5_INDEX_NAME, H5_ITER_NATIVE, collect, &objects, H5O_INFO_BASIC));
    return std::ranges::any_of(objects, [&](const auto& object) {
        if (object.second != H5O_TYPE_DATASET)
            return object.second == H5O_TYPE_GROUP && hasReferringAttribute(file.openGroup(object.first));
        const H5::DataSet dataset = file.openDataSet(object.first);
        return refersToObjects(dataset.getDataType()) || hasReferringAttribute(dataset);
    });
}

/// The key that the dataset of a step had before the moves that come earlier.
QString keyBeforeMoves(std::span<const EntryChanges::Step> earlier, QString key)
{
    for (auto step = earlier.rbegin(); step != earlier.rend(); ++step) {
        if (step->kind == EntryChanges::Step::Kind::Move && QString(key + '/').startsWith(step->newKey + '/'))
            key = step->key + key.mid(step->newKey.size());
    }
    return key;
}

/// What only the old file can tell.
class StorageLosses {
public:
    StorageLosses(const H5::H5File& file, QStringList& losses) : m_file(file), m_losses(losses) {}

    void add(const EntryChanges::Step& step, const std::string& path)
    {
        // The dataset may be new, or stored under an escaped name, which only our own plain files have.
        if (H5Lexists(m_file.getId(), path.c_str(), H5P_DEFAULT) <= 0 ||
            m_file.childObjType(path) != H5O_TYPE_DATASET)
            return;
        const Tensor& tensor = step.entry->tensor;
        const H5::DataSet old = m_file.openDataSet(path);
        const bool keepsType = fitsStoredType(tensor, old);
        if (!keepsType)
            addForNewType(old, tensor, step.key);
        Hdf5ObjectInfo object{};
        checkedHdf5(H5Oget_info2(old.getId(), &object, H5O_INFO_BASIC));
        if (keepsType && shapeOfSpace(old.getSpace()) == tensor.shape && !step.isCompressed && object.rc == 1)
            return;
        if (!m_holdsReferences)
            m_holdsReferences = holdsReferences(m_file);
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
    QStringList& m_losses;
    std::optional<bool> m_holdsReferences;
};

/// Whether nothing that the step replaces stays behind in the file's unused space.
bool leavesNoRemains(const H5::H5File& file, const EntryChanges::Step& step)
{
    const QByteArray path = '/' + step.key.toUtf8();
    if (step.kind == EntryChanges::Step::Kind::SetAttribute)
        return H5Aexists_by_name(file.getId(), path.constData(), step.attribute.name.toUtf8().constData(),
                                 H5P_DEFAULT) <= 0;
    if (step.kind != EntryChanges::Step::Kind::Put || !step.replaced)
        return step.kind == EntryChanges::Step::Kind::Put;
    const Tensor& now = step.entry->tensor;
    const Tensor& old = step.replaced->tensor;
    const auto storage = fieldOf<Attributes>(step.replaced->attributes, storageAttribute);
    return now.type == old.type && now.shape == old.shape && isNumeric(now.type) && !step.isCompressed &&
           fieldOf<QString>(storage, "filters").isEmpty();
}

bool leavesNoRemains(const H5::H5File& file, const SaveRequest& request)
{
    return std::ranges::all_of(request.changes.steps,
                               [&](const EntryChanges::Step& step) { return leavesNoRemains(file, step); });
}

/// What no step names, but the saved file would lack all the same.
void addUnreachedLosses(const H5::H5File& file, const SaveRequest& request, QStringList& losses)
{
    using enum EntryChanges::Step::Kind;
    const auto undergoes = [&](EntryChanges::Step::Kind kind, const QString& path) {
        return std::ranges::any_of(request.changes.steps, [&](const EntryChanges::Step& step) {
            return step.kind == kind && QString(path + '/').startsWith('/' + step.key + '/');
        });
    };
    const Hdf5Inventory inventory(file, fatalHdf5Paths(request.original));
    for (const QString& part : inventory.unreadable) {
        if (!undergoes(Remove, part) && !leavesNoRemains(file, request))
            losses << formatted(Tr::tr("%1, which the HDF5 library cannot read"), part);
    }
    for (const Hdf5Inventory::Object& object : inventory.objects) {
        if (object.type != H5O_TYPE_DATASET)
            continue;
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

bool isSavedInACopyOfItself(const SaveRequest& request)
{
    bool isSo = false;
    withHdf5([&] {
        const std::unique_ptr<H5::H5File> file = request.oldBytes ? openHdf5(request.oldBytes) : nullptr;
        isSo = file && leavesNoRemains(*file, request) &&
               !Hdf5Inventory(*file, fatalHdf5Paths(request.original)).unreadable.isEmpty();
    });
    return isSo;
}

QStringList hdf5Losses(const SaveRequest& request)
{
    QStringList losses;
    const std::span steps(request.changes.steps);
    for (const EntryChanges::Step& step : steps) {
        if (step.entry && step.entry->tensor.quantization.blocks)
            losses << formatted(Tr::tr("the scales of \"%1\""), step.key);
        if (!step.entry || !step.replaced)
            continue;
        const Tensor& tensor = step.entry->tensor;
        const bool isRetyped = tensor.type != step.replaced->tensor.type;
        const auto had = [&](const char* name) {
            return findAttribute(step.replaced->attributes, QLatin1String(name)) != nullptr;
        };
        if (isRetyped && had("enum"))
            losses << formatted(Tr::tr("the names of the numbers in \"%1\""), step.key);
        if ((isRetyped || tensor.shape != step.replaced->tensor.shape || step.isCompressed) &&
            (had("DIMENSION_LIST") || had("REFERENCE_LIST")))
            losses << formatted(Tr::tr("the links between \"%1\" and its dimension scales"), step.key);
    }
    if (request.oldBytes) {
        withHdf5([&] {
            const std::unique_ptr<H5::H5File> file = openHdf5(request.oldBytes);
            addUnreachedLosses(*file, request, losses);
            StorageLosses storage(*file, losses);
            for (std::size_t i = 0; i < steps.size(); ++i) {
                if (steps[i].entry && steps[i].replaced)
                    storage.add(steps[i], '/' + keyBeforeMoves(steps.first(i), steps[i].key).toStdString());
            }
        });
    }
    losses.removeDuplicates();
    return losses;
}

} // namespace netloupe
