#pragma once

#include <QString>

namespace netloupe {

/// Qt 6.8 says on standard error that it reads names as UTF-8 in the C locale, which containers and cron jobs
/// have. Call this before Qt starts.
inline void hideLocaleWarning()
{
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("Detected locale \"C\""))
                usual(type, context, message);
        });
}

} // namespace netloupe
