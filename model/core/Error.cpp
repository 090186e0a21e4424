#include "model/core/Error.h"

namespace netloupe {

Error::Error(const QString& message) : std::runtime_error(message.toStdString()) {}

QString Error::message() const
{
    return QString::fromUtf8(what());
}

QString messageOf(const std::exception& exception)
{
    if (dynamic_cast<const std::bad_alloc*>(&exception))
        return Tr::tr("There is not enough memory.");
    return QString::fromUtf8(exception.what());
}

} // namespace netloupe
