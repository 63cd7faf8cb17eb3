/**
 * The build puts this in place of the SDK's ajv provider, which costs a tenth of the start-up.
 * The SDK uses it only to check answers to elicitation, and no Tasklane server elicits.
 */
export class AjvJsonSchemaValidator {}
