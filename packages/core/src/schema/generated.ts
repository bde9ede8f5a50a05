// Generated from schema/ by `npm run generate`.

export type Id = string;
export type Timestamp = string;
export type Text = string | null;
export type Dealership = {
  id?: Text;
  name?: Text;
  timezone?: Text;
  dms_provider?: Text;
  [k: string]: unknown;
} | null;
export type Lead = {
  id?: Text;
  contact?: Contact;
  consent?: Consent;
  [k: string]: unknown;
} | null;
export type Contact = {
  name?: Text;
  first_name?: Text;
  middle_name?: Text;
  last_name?: Text;
  email?: string | null;
  phone?: Text;
  address?: Address;
  [k: string]: unknown;
} | null;
export type Address = {
  street?: Text;
  city?: Text;
  region?: Text;
  postal_code?: Text;
  country?: Text;
  [k: string]: unknown;
} | null;
export type Consent = {
  status?: OptionalConsentState;
  channels?: {
    email?: OptionalConsentState;
    sms?: OptionalConsentState;
    phone?: OptionalConsentState;
    [k: string]: unknown;
  } | null;
  captured_at?: OptionalTimestamp;
  expires_at?: OptionalTimestamp;
  method?: Text;
  text?: Text;
  [k: string]: unknown;
} | null;
export type OptionalConsentState = 'granted' | 'unknown' | 'denied' | 'revoked' | '' | null;
export type OptionalTimestamp = string | null;
export type TransactionBlock = {
  id?: OptionalId;
  type?: Text;
  stage?: Text;
  vehicle?: Vehicle;
  trade_in?: Vehicle;
  [k: string]: unknown;
} | null;
export type OptionalId = string | null;
export type Vehicle = {
  vin?: Text;
  stock_number?: Text;
  year?: number | null;
  make?: Text;
  model?: Text;
  trim?: Text;
  condition?: Text;
  odometer?: number | null;
  price?: Price;
  [k: string]: unknown;
} | null;
export type Price = {
  currency?: Text;
  advertised?: Amount;
  [k: string]: unknown;
} | null;
/**
 * A decimal, as text or as a number.
 */
export type Amount = string | number | null;
export type Fleet = {
  operator_id?: Text;
  operator_name?: Text;
  vehicle?: Vehicle;
  health?: Health;
  [k: string]: unknown;
} | null;
export type Health = {
  severity?: 'immediate' | 'scheduled' | 'predictive' | 'recall' | '' | null;
  systems_flagged?: string[] | null;
  health_score?: number | null;
  [k: string]: unknown;
} | null;
export type ServiceRequest = {
  id?: OptionalId;
  type?: Text;
  stage?: 'dispatched' | 'scheduled' | 'in_bay' | 'completed' | 'invoiced' | 'closed' | '' | null;
  initiated_by?:
    | 'vehicle_agent'
    | 'fleet_ops_agent'
    | 'dealer_agent'
    | 'human_operator'
    | ''
    | null;
  last_updated?: OptionalTimestamp;
  work_items?: WorkItem[] | null;
  appointment?: Appointment;
  invoice?: Invoice;
  [k: string]: unknown;
} | null;
export type Appointment = {
  status?: Text;
  requested_window_start?: OptionalTimestamp;
  requested_window_end?: OptionalTimestamp;
  drop_off_method?: Text;
  [k: string]: unknown;
} | null;
export type Invoice = {
  status?: Text;
  [k: string]: unknown;
} | null;
export type Conversation = {
  id?: Text;
  messages?: ConversationMessage[] | null;
  [k: string]: unknown;
} | null;
export type AiAnalysis = {
  summary?: Text;
  intents?: Intent[] | null;
  [k: string]: unknown;
} | null;
export type Confidence = number | null;

/**
 * An ACP 1.x envelope, as acp-gate reads it. This is not ACP's official schema. Members that are not listed are allowed, and kept.
 */
export interface Envelope {
  acp: Acp;
  source: Source;
  dealership?: Dealership;
  lead?: Lead;
  transaction?: TransactionBlock;
  fleet?: Fleet;
  service_request?: ServiceRequest;
  inventory?:
    | {
        [k: string]: unknown;
      }
    | unknown[]
    | null;
  conversation?: Conversation;
  events?: AcpEvent[] | null;
  ai_analysis?: AiAnalysis;
  [k: string]: unknown;
}
export interface Acp {
  version: string;
  protocol: 'acp';
  envelope_id: Id;
  /**
   * A string in a delta. Absent or null in a snapshot.
   */
  parent_envelope_id?: string | null;
  generated_at: Timestamp;
  [k: string]: unknown;
}
export interface Source {
  system?: Text;
  provider?: Text;
  transport?: Text;
  agent_type?: Text;
  channel?: Text;
  [k: string]: unknown;
}
export interface WorkItem {
  op_code?: Text;
  description?: Text;
  labor_hours?: Amount;
  parts_required?: boolean | null;
  warranty_eligible?: boolean | null;
  [k: string]: unknown;
}
export interface ConversationMessage {
  role?: Text;
  timestamp?: OptionalTimestamp;
  text?: Text;
  [k: string]: unknown;
}
export interface AcpEvent {
  event_type?: Text;
  type?: Text;
  timestamp: Timestamp;
  data?: {
    [k: string]: unknown;
  } | null;
  [k: string]: unknown;
}
export interface Intent {
  intent?: Text;
  confidence?: Confidence;
  [k: string]: unknown;
}

/**
 * The params of the ACP extension on an agent card.
 */
export interface CardParams {
  acp_version: string;
  schema_url: string;
  /**
   * @minItems 1
   */
  accepts: ('snapshot' | 'delta')[];
  /**
   * @minItems 1
   */
  emits: ('snapshot' | 'delta')[];
  [k: string]: unknown;
}

/**
 * The binding's error object.
 */
export interface AcpError {
  type: 'org.acpspec.a2a.error';
  code: string;
  message: string;
  details?: Detail[];
  [k: string]: unknown;
}
export interface Detail {
  /**
   * A JSON Pointer.
   */
  path: string;
  /**
   * The keyword or rule that failed.
   */
  reason: string;
  [k: string]: unknown;
}

/**
 * Asks for the current snapshot of a transaction, by exactly one of its ref or an envelope id.
 */
export interface StateRequest {
  type: 'org.acpspec.a2a.state_request';
  transaction_ref?: string;
  envelope_id?: string;
  [k: string]: unknown;
}
