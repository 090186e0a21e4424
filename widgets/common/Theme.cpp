#include "widgets/common/Theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace netloupe {
namespace {

Theme& currentTheme()
{
    static Theme current = lightTheme();
    return current;
}

QByteArray resourceText(const QString& path)
{
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    return file.readAll();
}

QPalette paletteOf(const Theme& colours)
{
    QPalette palette(colours.panel, colours.panel);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.muted);
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::Highlight, colours.selected);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Link, colours.link);
    return palette;
}

QString styleSheetOf(const Theme& colours)
{
    QString sheet = QString::fromUtf8(resourceText(":/style.qss"));
    // A name that begins another comes after it.
    const std::pair<const char*, QColor> names[] = {{"@accentHover", colours.accentHover},
                                                    {"@accent", colours.accent},
                                                    {"@text", colours.text},
                                                    {"@muted", colours.muted},
                                                    {"@link", colours.link},
                                                    {"@error", colours.error},
                                                    {"@warning", colours.warning},
                                                    {"@success", colours.success},
                                                    {"@base", colours.base},
                                                    {"@panel", colours.panel},
                                                    {"@line", colours.line},
                                                    {"@border", colours.border},
                                                    {"@hover", colours.hover},
                                                    {"@selected", colours.selected},
                                                    {"@notice", colours.notice},
                                                    {"@canvas", colours.canvas}};
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    return sheet;
}

class ThemedIconEngine final : public QIconEngine {
public:
    ThemedIconEngine(QString name, QColor Theme::* colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor colour = mode == QIcon::Disabled ? theme().border
                              : state == QIcon::On    ? theme().link
                                                      : theme().*m_colour;
        const QString key = m_name + colour.name() + QString::number(size.width());
        QPixmap pixmap;
        if (!QPixmapCache::find(key, &pixmap) && !size.isEmpty()) {
            pixmap = QPixmap(size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            QSvgRenderer(
                resourceText(":/icons/" + m_name + ".svg").replace("currentColor", colour.name().toLatin1()))
                .render(&painter);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    QString m_name;
    QColor Theme::* m_colour;
};

} // namespace

const Theme& theme()
{
    return currentTheme();
}

void applyTheme(Theme::Choice choice)
{
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    const bool dark = choice == Theme::Choice::System ? systemIsDark : choice == Theme::Choice::Dark;
    currentTheme() = dark ? darkTheme() : lightTheme();
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

QIcon themedIcon(const QString& name, QColor Theme::* colour)
{
    return QIcon(new ThemedIconEngine(name, colour));
}

} // namespace netloupe
