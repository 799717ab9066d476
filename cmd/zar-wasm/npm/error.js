export class ZarError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {string} [field]
   */
  constructor(code, message, field) {
    super(message);
    this.name = "ZarError";
    this.code = code;
    this.field = field;
  }
}
