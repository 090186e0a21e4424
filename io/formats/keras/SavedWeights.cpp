#include "io/formats/keras/SavedWeights.h"

#include "io/core/StoredTensor.h"
#include "io/formats/keras/Layers.h"
#include "model/document/Keys.h"

#include "model/core/Text.h"
#include <QRegularExpression>

namespace netloupe::keras {
namespace {

/// HDF5 has no bfloat16, so Keras saves opaque pairs of bytes and notes the type.
Tensor savedTensor(const Entry& dataset)
{
    const Shape& shape = dataset.tensor.shape;
    if (!dataset.tensor.hasValues())
        return {.source = unreadableSource(dataset.unreadable)};
    if (fieldOf<QString>(dataset.attributes, "dtype") != "bfloat16" ||
        dataset.tensor.type != ElementType::UInt8 || shape.empty())
        return dataset.tensor;
    return storedTensor(ElementType::BFloat16, Shape(shape.begin(), shape.end() - 1),
                        storedBytes(dataset.tensor));
}

QStringList rolesOfLayer(const QString& type, const QJsonValue& config)
{
    QStringList roles = layerTable().traitOf(type, "weights").split(',', Qt::SkipEmptyParts);
    for (const auto& [option, role] :
         {std::pair("use_bias", "bias"), {"scale", "gamma"}, {"center", "beta"}}) {
        if (!config[option].toBool(true))
            roles.removeAll(role);
    }
    return roles;
}

/// `key_dense/vars/0` is `key_dense/kernel`.
QString roleOfVariable(const QString& path, const QStringList& ownRoles)
{
    QStringList owners = path.split('/');
    const QString number = owners.takeLast();
    owners.removeAll("vars");
    const QString owner = owners.isEmpty() ? QString() : owners.last();
    const QStringList roles = owner.isEmpty()           ? ownRoles
                              : owner == "cell"         ? QStringList{"kernel", "recurrent_kernel", "bias"}
                              : owner.endsWith("dense") ? QStringList{"kernel", "bias"}
                                                        : QStringList();
    owners.removeAll("cell");
    return (owners << roles.value(number.toInt(), number)).join('/');
}

/// An int8 kernel is divided by the layer's last variable.
void adoptKernelScales(std::vector<SavedWeights::Variable>& variables)
{
    constexpr std::int64_t maxChannels = 1 << 22;
    if (variables.size() < 2 || variables[0].tensor.type != ElementType::Int8 ||
        variables[0].tensor.shape.size() != 2)
        return;
    Tensor& kernel = variables[0].tensor;
    const Tensor& scales = variables.back().tensor;
    if (scales.shape != Shape{kernel.shape[1]} || kindOf(scales.type) != TypeKind::Float ||
        scales.count() > maxChannels)
        return;
    for (const double scale : scales.read().toDoubles())
        kernel.quantization.scales.push_back(float(1 / scale));
    kernel.quantization.zeroPoints.assign(scales.count(), 0);
    kernel.quantization.axis = 1;
}

} // namespace

SavedWeights::SavedWeights(const Entries& entries, bool goesByName) : m_goesByName(goesByName)
{
    forEachEntry(entries, [this](const EntryPtr& entry) {
        // Keras 2 and Windows spell the same paths otherwise.
        if (entry->tensor.hasValues() || !entry->unreadable.isEmpty())
            m_datasets
                [QString(entry->key).replace('\\', '/').replace("_layer_checkpoint_dependencies", "layers")] =
                    entry;
    });
}

QString SavedWeights::groupOf(const QString& scope, const QString& type, const QString& name, int count) const
{
    static const QRegularExpression wordStart("(?<=.)(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])");
    if (!m_goesByName)
        return scope + QString(type).replace(wordStart, "_").toLower() +
               (count > 0 ? '_' + toText(count) : QString()) + '/';
    // The layers of an inner model may lie below its name once more.
    const QString repeated = scope + scope.section('/', -2) + name + '/';
    const auto found = m_datasets.lower_bound(repeated);
    return scope != rootScope() && found != m_datasets.end() && found->first.startsWith(repeated)
               ? repeated
               : scope + name + '/';
}

std::vector<SavedWeights::Variable> SavedWeights::take(const QString& group, const QString& type,
                                                       const QJsonValue& config)
{
    QStringList roles = rolesOfLayer(type, config);
    if (type == "Dense")
        roles << "scale";
    std::vector<Variable> variables;
    for (auto each = m_datasets.lower_bound(group); each != m_datasets.end() && each->first.startsWith(group);
         each = m_datasets.erase(each)) {
        const QString path = each->first.mid(group.size());
        const QString role =
            m_goesByName ? path.section('/', -1).section(':', 0, 0) : roleOfVariable(path, roles);
        variables.push_back({role, m_goesByName ? each->second->key : config["name"].toString() + '/' + role,
                             savedTensor(*each->second)});
    }
    std::ranges::stable_sort(
        variables, {}, [&](const Variable& variable) { return std::size_t(roles.indexOf(variable.role)); });
    if (!variables.empty() && variables.back().role == "scale")
        adoptKernelScales(variables);
    return variables;
}

Entries SavedWeights::rest() const
{
    std::map<QString, EntryPtr> sorted;
    for (const auto& [path, dataset] : m_datasets)
        sorted[naturalSortKey(path) + path] = tensorEntry(path, savedTensor(*dataset));
    Entries entries;
    entries.reserve(sorted.size());
    for (const auto& [order, entry] : sorted)
        entries.push_back(entry);
    return entries;
}

} // namespace netloupe::keras
