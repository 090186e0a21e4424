#pragma once

#include <QImage>
#include <QStringList>

#include <span>
#include <vector>

namespace netloupe {

/// Builds an HTML page. All text that it is given stays text.
class HtmlPage {
public:
    struct Picture {
        QImage image;
        QString caption;
    };
    struct Cell {
        QString text;
        /// From 0 to 1: how much of it a bar covers, or with `isShade` how dark it is.
        double share = 0;
        bool isShade = false;
    };
    using Row = std::vector<Cell>;

    explicit HtmlPage(const QString& title);

    void heading(const QString& text, int level = 2);
    void paragraph(const QString& text, const char* style = "");
    void list(const QStringList& items);
    void code(const QStringList& lines);
    /// The first row is the header. `alignment` has `l` or `r` for each column, and its last holds for the
    /// rest.
    void table(const std::vector<Row>& rows, const QString& alignment);
    void gallery(std::span<const Picture> pictures);
    /// Behind a line that opens it.
    void foldedSvg(const QString& title, const QByteArray& svg);

    QByteArray html() const;

private:
    QString m_title;
    QString m_body;
};

} // namespace netloupe
