#pragma once

#include "model/tensor/Feed.h"

#include <QStringList>

namespace netloupe {

/// A feed whose items are files. A name is a path inside the feed's folder.
class NamedFeed final : public Feed {
public:
    NamedFeed(QStringList names, std::function<Tensor(const QString&)> read)
        : m_names(std::move(names)), m_read(std::move(read))
    {
    }

    std::int64_t count() const override { return m_names.size(); }
    Tensor item(std::int64_t index) const override { return m_read(m_names.value(index)); }

    /// Empty for any other feed, and for null.
    static QStringList namesOf(const FeedPtr& feed)
    {
        const auto* named = dynamic_cast<const NamedFeed*>(feed.get());
        return named ? named->m_names : QStringList();
    }

private:
    QStringList m_names;
    std::function<Tensor(const QString&)> m_read;
};

} // namespace netloupe
