#include "widgets/common/Theme.h"

#include "model/graph/Model.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <array>

namespace netloupe {
namespace {

Theme lightTheme()
{
    return {.text = 0x1F2430,
            .muted = 0x667080,
            .link = 0x245FB8,
            .error = 0xC0302B,
            .warning = 0x9A6200,
            .success = 0x1D7A46,
            .base = 0xFFFFFF,
            .panel = 0xF7F8FA,
            .canvas = 0xEEF0F3,
            .line = 0xE1E4E9,
            .border = 0xC6CBD4,
            .hover = 0xE9ECF1,
            .selected = 0xD9E6FA,
            .notice = 0xFFF5DC,
            .accent = 0x2F6FD0,
            .accentHover = 0x255CB0,
            .edge = 0x5C6573};
}

Theme darkTheme()
{
    return {.isDark = true,
            .text = 0xE2E5EA,
            .muted = 0x98A0AD,
            .link = 0x7FB0FA,
            .error = 0xFF8A80,
            .warning = 0xF0BA5A,
            .success = 0x6CCF96,
            .base = 0x1E2126,
            .panel = 0x25282E,
            .canvas = 0x17191D,
            .line = 0x343841,
            .border = 0x4A505B,
            .hover = 0x31353D,
            .selected = 0x2B4268,
            .notice = 0x403722,
            .accent = 0x3F7FE0,
            .accentHover = 0x5892EA,
            .edge = 0x8F98A6};
}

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

QColor Theme::family(OperatorFamily family) const
{
    // In the order of OperatorFamily; each carries white text.
    constexpr std::array<QRgb, 11> colours{0x505866, 0x35609F, 0xA2483A, 0x2F7552, 0x2A7480, 0x444B57,
                                           0x7D6246, 0x6A6F3A, 0x74519E, 0xA3671C, 0x9A4474};
    const QColor colour(colours.at(std::size_t(family)));
    return isDark ? colour.lighter(108) : colour;
}

QColor Theme::series(int index) const
{
    constexpr std::array<QRgb, 6> colours{0x2F6FD0, 0xE07B26, 0x2A9D62, 0xC8447A, 0x8360C9, 0x1D9BAD};
    const QColor colour(colours[index % colours.size()]);
    return isDark ? colour.lighter(125) : colour;
}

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
