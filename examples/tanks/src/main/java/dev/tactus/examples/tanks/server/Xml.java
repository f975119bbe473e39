package dev.tactus.examples.tanks.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;

import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Parses XML that may come from anyone: it opens no other file and no address. */
final class Xml {
  private Xml() {}

  static Element parse(byte[] file) throws IOException {
    // An editor that saves in another encoding leaves Tiled's encoding="UTF-8" in place, so the
    // parser gets characters. All that matters in a map is ASCII.
    try (var in =
        BOMInputStream.builder()
            .setByteArray(file)
            .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
            .get()) {
      var text = new InputStreamReader(in, Charsets.toCharset(in.getBOMCharsetName(), UTF_8));
      return parser().parse(new InputSource(text)).getDocumentElement();
    } catch (SAXParseException e) {
      throw new BadMap(
          "it is not a map in Tiled's XML format (.tmx). Line %d: %s"
              .formatted(e.getLineNumber(), e.getMessage()),
          e);
    } catch (SAXException | ParserConfigurationException e) {
      throw new IOException(e);
    }
  }

  private static DocumentBuilder parser() throws ParserConfigurationException {
    var factory = DocumentBuilderFactory.newDefaultInstance();
    factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
    // Old versions of Tiled name a DTD, which is skipped. An external entity is an error.
    factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    factory.setAttribute("jdk.xml.maxElementDepth", "100");
    factory.setAttribute("jdk.xml.totalEntitySizeLimit", "100000");
    DocumentBuilder parser = factory.newDocumentBuilder();
    // Without a handler the parser also prints each error.
    parser.setErrorHandler(new DefaultHandler());
    return parser;
  }

  static List<Element> children(Element parent, String tag) {
    List<Element> children = new ArrayList<>();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element child && child.getTagName().equals(tag)) {
        children.add(child);
      }
    }
    return children;
  }
}
