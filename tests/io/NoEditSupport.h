#pragma once

#include "model/edit/Revision.h"

namespace netloupe::test {

/// Containers ask nothing of the layers above.
class NoEditSupport final : public EditSupport {
public:
    std::vector<std::vector<std::optional<Tensor>>> inferShapes(const Model&, int,
                                                                std::vector<Problem>&) const override
    {
        return {};
    }
    QStringList operatorNames(OperatorSet) const override { return {}; }
    Node blankNode(OperatorSet, const QString&) const override { return {}; }
    Attribute parseOption(const Model&, const Node&, const QString&, const QString&) const override
    {
        return {};
    }
};

} // namespace netloupe::test
