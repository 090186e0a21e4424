#pragma once

#include "io/codec/json/Json.h"
#include "model/document/Entry.h"

#include <map>

namespace netloupe::keras {

/// A file's datasets, which the layers take as they are read.
class SavedWeights {
public:
    struct Variable {
        QString role;
        QString name;
        Tensor tensor;
    };

    /// Before Keras 3, groups had their layer's name. Since then they have its class and a counter.
    SavedWeights(const Entries& entries, bool goesByName);

    /// Where the layers of the whole model are.
    QString rootScope() const { return m_goesByName ? "model_weights/" : "layers/"; }
    /// The group of a layer in `scope`, which is number `count` of its class there.
    QString groupOf(const QString& scope, const QString& type, const QString& name, int count) const;
    /// The scope of the layers of a model that is itself a layer.
    QString scopeIn(const QString& group) const { return m_goesByName ? group : group + "layers/"; }

    /// In the order in which the table of layers names them.
    std::vector<Variable> take(const QString& group, const QString& type, const QJsonValue& config);
    /// What no layer has taken, such as an optimiser's state.
    Entries rest() const;

private:
    bool m_goesByName;
    std::map<QString, EntryPtr> m_datasets;
};

} // namespace netloupe::keras
