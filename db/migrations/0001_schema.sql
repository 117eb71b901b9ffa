CREATE TABLE "admin_account" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"password_hash" text NOT NULL,
	"totp_secret" text,
	"totp_last_step" integer,
	CONSTRAINT "admin_account_single" CHECK ("admin_account"."id" = 1)
);
--> statement-breakpoint
CREATE TABLE "admin_devices" (
	"device_id" uuid PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "admin_sessions" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"device_id" uuid,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "backup_codes" (
	"student_id" integer NOT NULL,
	"code_hash" text NOT NULL,
	CONSTRAINT "backup_codes_student_id_code_hash_pk" PRIMARY KEY("student_id","code_hash")
);
--> statement-breakpoint
CREATE TABLE "device_places" (
	"student_id" integer NOT NULL,
	"folder_id" text NOT NULL,
	"place" integer NOT NULL,
	"device_id" uuid NOT NULL,
	"taken_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "device_places_student_id_folder_id_place_pk" PRIMARY KEY("student_id","folder_id","place"),
	CONSTRAINT "device_places_one_per_device" UNIQUE("student_id","folder_id","device_id"),
	CONSTRAINT "device_places_place" CHECK ("device_places"."place" >= 1)
);
--> statement-breakpoint
CREATE TABLE "device_swaps" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "device_swaps_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"student_id" integer NOT NULL,
	"folder_id" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "devices" (
	"student_id" integer NOT NULL,
	"device_id" uuid NOT NULL,
	"user_agent" text NOT NULL,
	"last_ip" text,
	"last_seen_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "devices_student_id_device_id_pk" PRIMARY KEY("student_id","device_id")
);
--> statement-breakpoint
CREATE TABLE "sign_in_failures" (
	"subject" text NOT NULL,
	"source" text NOT NULL,
	"failures" integer NOT NULL,
	"locked_until" timestamp (3) with time zone,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "sign_in_failures_subject_source_pk" PRIMARY KEY("subject","source")
);
--> statement-breakpoint
CREATE TABLE "student_sessions" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"student_id" integer NOT NULL,
	"device_id" uuid NOT NULL,
	"mfa_pending" boolean DEFAULT false NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "backup_runs" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "backup_runs_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"size" bigint,
	"problem" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "backup_runs_kind" CHECK ("backup_runs"."kind" in ('nightly', 'manual')),
	CONSTRAINT "backup_runs_outcome" CHECK (("backup_runs"."size" is null) <> ("backup_runs"."problem" is null))
);
--> statement-breakpoint
CREATE TABLE "blog_images" (
	"name" text PRIMARY KEY NOT NULL,
	"content_type" text NOT NULL,
	"uploaded_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "blog_posts" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "blog_posts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"slug" text NOT NULL,
	"title" text NOT NULL,
	"excerpt" text DEFAULT '' NOT NULL,
	"content" text NOT NULL,
	"category" text NOT NULL,
	"tags" text[] DEFAULT '{}' NOT NULL,
	"read_time" integer DEFAULT 5 NOT NULL,
	"featured" boolean DEFAULT false NOT NULL,
	"published" boolean DEFAULT true NOT NULL,
	"meta_title" text,
	"meta_description" text,
	"keywords" text,
	"og_image" text,
	"published_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "blog_posts_slug_unique" UNIQUE("slug"),
	CONSTRAINT "blog_posts_title_present" CHECK (btrim("blog_posts"."title") <> ''),
	CONSTRAINT "blog_posts_content_present" CHECK (btrim("blog_posts"."content") <> ''),
	CONSTRAINT "blog_posts_read_time" CHECK ("blog_posts"."read_time" between 1 and 60)
);
--> statement-breakpoint
CREATE TABLE "former_slugs" (
	"slug" text PRIMARY KEY NOT NULL,
	"post_id" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "contact_messages" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "contact_messages_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"fingerprint" text,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"subject" text NOT NULL,
	"message" text NOT NULL,
	"is_read" boolean DEFAULT false NOT NULL,
	"mailed_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "contact_messages_once" UNIQUE("fingerprint"),
	CONSTRAINT "contact_messages_subject" CHECK ("contact_messages"."subject" in ('training', 'consulting', 'corporate', 'certification', 'other'))
);
--> statement-breakpoint
CREATE TABLE "folders" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "folders_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"folder_id" text NOT NULL,
	"folder_name" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"price_minor" integer DEFAULT 0 NOT NULL,
	"original_price_minor" integer DEFAULT 0 NOT NULL,
	"discount_percentage" integer DEFAULT 0 NOT NULL,
	"max_devices" integer DEFAULT 1 NOT NULL,
	"access_days" integer,
	"external_url" text,
	"watermark" boolean DEFAULT false NOT NULL,
	"folder_icon" text DEFAULT 'Folder' NOT NULL,
	"icon_color" text DEFAULT 'gray' NOT NULL,
	"is_coming_soon" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "folders_folder_id_unique" UNIQUE("folder_id"),
	CONSTRAINT "folders_folder_id_shape" CHECK ("folders"."folder_id" ~ '^[a-z0-9][a-z0-9_-]*$'),
	CONSTRAINT "folders_name_present" CHECK (btrim("folders"."folder_name") <> ''),
	CONSTRAINT "folders_prices" CHECK ("folders"."price_minor" >= 0 and "folders"."original_price_minor" >= 0),
	CONSTRAINT "folders_discount" CHECK ("folders"."discount_percentage" between 0 and 100),
	CONSTRAINT "folders_max_devices" CHECK ("folders"."max_devices" >= 1),
	CONSTRAINT "folders_access_days" CHECK ("folders"."access_days" >= 1)
);
--> statement-breakpoint
CREATE TABLE "attempts" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "attempts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"student_id" integer NOT NULL,
	"folder_id" text,
	"quiz_id" integer,
	"template_id" integer,
	"kind" text NOT NULL,
	"title" text NOT NULL,
	"passing_score" integer NOT NULL,
	"items" jsonb NOT NULL,
	"answers" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"status" text DEFAULT 'running' NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"deadline" timestamp (3) with time zone NOT NULL,
	"finished_at" timestamp (3) with time zone,
	"marks" boolean[],
	"correct_answers" integer,
	"total_questions" integer NOT NULL,
	"score" integer,
	"points_earned" integer DEFAULT 0 NOT NULL,
	"streak_bonus" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "attempts_kind" CHECK ("attempts"."kind" in ('test', 'exam', 'practice', 'review')),
	CONSTRAINT "attempts_status" CHECK ("attempts"."status" in ('running', 'graded', 'abandoned')),
	CONSTRAINT "attempts_score" CHECK ("attempts"."score" between 0 and 100),
	CONSTRAINT "attempts_deadline" CHECK ("attempts"."deadline" > "attempts"."started_at"),
	CONSTRAINT "attempts_finished" CHECK (("attempts"."status" = 'running') = ("attempts"."finished_at" is null)),
	CONSTRAINT "attempts_graded" CHECK (("attempts"."status" = 'graded') = ("attempts"."score" is not null))
);
--> statement-breakpoint
CREATE TABLE "quiz_questions" (
	"quiz_id" integer NOT NULL,
	"question_id" integer NOT NULL,
	"order_index" integer NOT NULL,
	CONSTRAINT "quiz_questions_quiz_id_question_id_pk" PRIMARY KEY("quiz_id","question_id")
);
--> statement-breakpoint
CREATE TABLE "quiz_templates" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "quiz_templates_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"folder_id" text NOT NULL,
	"name" text NOT NULL,
	"kind" text NOT NULL,
	"topic_ids" integer[] DEFAULT '{}' NOT NULL,
	"difficulty" text DEFAULT 'intermediate' NOT NULL,
	"question_count" integer NOT NULL,
	"time_limit" integer NOT NULL,
	"passing_score" integer DEFAULT 70 NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "quiz_templates_name_present" CHECK (btrim("quiz_templates"."name") <> ''),
	CONSTRAINT "quiz_templates_kind" CHECK ("quiz_templates"."kind" in ('exam', 'practice')),
	CONSTRAINT "quiz_templates_difficulty" CHECK ("quiz_templates"."difficulty" in ('beginner', 'intermediate', 'advanced')),
	CONSTRAINT "quiz_templates_question_count" CHECK ("quiz_templates"."question_count" between 1 and 250),
	CONSTRAINT "quiz_templates_time_limit" CHECK ("quiz_templates"."time_limit" between 1 and 360),
	CONSTRAINT "quiz_templates_passing_score" CHECK ("quiz_templates"."passing_score" between 0 and 100)
);
--> statement-breakpoint
CREATE TABLE "quizzes" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "quizzes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"folder_id" text NOT NULL,
	"title" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"time_limit" integer DEFAULT 30 NOT NULL,
	"passing_score" integer DEFAULT 70 NOT NULL,
	"shuffle_questions" boolean DEFAULT false NOT NULL,
	"shuffle_options" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "quizzes_title_present" CHECK (btrim("quizzes"."title") <> ''),
	CONSTRAINT "quizzes_time_limit" CHECK ("quizzes"."time_limit" between 1 and 360),
	CONSTRAINT "quizzes_passing_score" CHECK ("quizzes"."passing_score" between 0 and 100)
);
--> statement-breakpoint
CREATE TABLE "result_tallies" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "result_tallies_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"folder_id" text,
	"quiz_id" integer,
	"outcome" text NOT NULL,
	"attempts" integer NOT NULL,
	"score_sum" bigint NOT NULL,
	CONSTRAINT "result_tallies_outcome" CHECK ("result_tallies"."outcome" in ('passed', 'failed', 'abandoned'))
);
--> statement-breakpoint
CREATE TABLE "access_log" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "access_log_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"student_id" integer NOT NULL,
	"device_id" uuid NOT NULL,
	"ip_address" text,
	"location" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "admin_actions" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "admin_actions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"route" text NOT NULL,
	"summary" text NOT NULL,
	"target" jsonb NOT NULL,
	"ip_address" text,
	"request_id" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "call_samples" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "call_samples_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"route" text NOT NULL,
	"status" integer NOT NULL,
	"request_id" text NOT NULL,
	"weight" real NOT NULL,
	"milliseconds" real NOT NULL,
	"cpu_milliseconds" real NOT NULL,
	"memory_share" real NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "loaded_samples" (
	"name" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rate_limits" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "security_events" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "security_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"event_type" text NOT NULL,
	"severity" text NOT NULL,
	"student_id" integer,
	"detail" text DEFAULT '' NOT NULL,
	"ip_address" text,
	"resolved" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "security_events_severity" CHECK ("security_events"."severity" in ('critical', 'high', 'medium', 'low'))
);
--> statement-breakpoint
CREATE TABLE "achievements" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "achievements_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"student_id" integer NOT NULL,
	"code" text NOT NULL,
	"attempt_id" integer,
	"unlocked_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "achievements_once" UNIQUE("student_id","code")
);
--> statement-breakpoint
CREATE TABLE "calibrations" (
	"question_id" integer PRIMARY KEY NOT NULL,
	"difficulty" real NOT NULL,
	"discrimination" real NOT NULL,
	"uncertainty" real NOT NULL
);
--> statement-breakpoint
CREATE TABLE "estimates" (
	"folder_id" text NOT NULL,
	"student_id" integer NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"basis" text DEFAULT '' NOT NULL,
	"estimate" jsonb,
	"forecast_low" real,
	CONSTRAINT "estimates_folder_id_student_id_pk" PRIMARY KEY("folder_id","student_id")
);
--> statement-breakpoint
CREATE TABLE "sightings" (
	"student_id" integer NOT NULL,
	"question_id" integer NOT NULL,
	"first_correct" boolean,
	"first_attempt_id" integer,
	"last_seen_at" timestamp (3) with time zone NOT NULL,
	"last_rewarded_on" date,
	"review_card" jsonb,
	CONSTRAINT "sightings_student_id_question_id_pk" PRIMARY KEY("student_id","question_id")
);
--> statement-breakpoint
CREATE TABLE "student_stats" (
	"student_id" integer PRIMARY KEY NOT NULL,
	"total_points" integer DEFAULT 0 NOT NULL,
	"quiz_days" date[] DEFAULT '{}' NOT NULL,
	CONSTRAINT "student_stats_points" CHECK ("student_stats"."total_points" >= 0)
);
--> statement-breakpoint
CREATE TABLE "blueprints" (
	"folder_id" text PRIMARY KEY NOT NULL,
	"exam_name" text NOT NULL,
	"effective_from" date,
	"confirmed" boolean DEFAULT false NOT NULL,
	"item_count" integer,
	"minutes" integer,
	"notes" text DEFAULT '' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "question_reports" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "question_reports_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"question_id" integer NOT NULL,
	"student_id" integer NOT NULL,
	"comment" text NOT NULL,
	"resolved_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "question_versions" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "question_versions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"question_id" integer NOT NULL,
	"version" integer NOT NULL,
	"question" text NOT NULL,
	"question_type" text NOT NULL,
	"options" jsonb NOT NULL,
	"answer_key" jsonb NOT NULL,
	"explanation" text DEFAULT '' NOT NULL,
	"image_key" text,
	"image_alt" text,
	"points" integer DEFAULT 1 NOT NULL,
	"fingerprint" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "question_versions_numbered" UNIQUE("question_id","version"),
	CONSTRAINT "question_versions_text_present" CHECK (btrim("question_versions"."question") <> ''),
	CONSTRAINT "question_versions_type" CHECK ("question_versions"."question_type" in ('multiple_choice', 'multiple_select', 'true_false', 'text')),
	CONSTRAINT "question_versions_points" CHECK ("question_versions"."points" >= 1),
	CONSTRAINT "question_versions_has_key" CHECK (jsonb_array_length("question_versions"."answer_key") >= 1),
	CONSTRAINT "question_versions_options" CHECK ("question_versions"."question_type" = 'text' or jsonb_array_length("question_versions"."options") between 2 and 10)
);
--> statement-breakpoint
CREATE TABLE "questions" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "questions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"folder_id" text,
	"topic_id" integer,
	"difficulty" text DEFAULT 'intermediate' NOT NULL,
	"current_version" integer DEFAULT 1 NOT NULL,
	"exam_only" boolean DEFAULT false NOT NULL,
	"retired_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "questions_difficulty" CHECK ("questions"."difficulty" in ('beginner', 'intermediate', 'advanced'))
);
--> statement-breakpoint
CREATE TABLE "topics" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "topics_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"folder_id" text,
	"name" text NOT NULL,
	"weight" real DEFAULT 0 NOT NULL,
	"order_index" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "topics_name_present" CHECK (btrim("topics"."name") <> ''),
	CONSTRAINT "topics_weight" CHECK ("topics"."weight" >= 0)
);
--> statement-breakpoint
CREATE TABLE "discarded_files" (
	"object_key" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "listings" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "listings_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1000001 CACHE 1),
	"resource_id" integer NOT NULL,
	"folder_id" text NOT NULL,
	"order_index" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "listings_once_per_folder" UNIQUE("resource_id","folder_id")
);
--> statement-breakpoint
CREATE TABLE "resource_pages" (
	"resource_id" integer NOT NULL,
	"page" integer NOT NULL,
	"content" text NOT NULL,
	"terms" "tsvector" NOT NULL,
	CONSTRAINT "resource_pages_resource_id_page_pk" PRIMARY KEY("resource_id","page")
);
--> statement-breakpoint
CREATE TABLE "resources" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "resources_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"file_type" text NOT NULL,
	"filename" text NOT NULL,
	"original_name" text,
	"object_key" text,
	"content_type" text,
	"file_size" bigint,
	"video_url" text,
	"thumbnail_url" text,
	"duration" text,
	"text_status" text DEFAULT 'none' NOT NULL,
	"text_problem" text,
	"stamp_problem" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "resources_filename_unique" UNIQUE("filename"),
	CONSTRAINT "resources_name_present" CHECK (btrim("resources"."name") <> ''),
	CONSTRAINT "resources_file_type" CHECK ("resources"."file_type" in ('pdf', 'pptx', 'docx', 'video', 'other')),
	CONSTRAINT "resources_text_status" CHECK ("resources"."text_status" in ('none', 'pending', 'searchable', 'unsearchable')),
	CONSTRAINT "resources_file_or_link" CHECK (("resources"."object_key" is null) <> ("resources"."video_url" is null))
);
--> statement-breakpoint
CREATE TABLE "uploads" (
	"id" uuid PRIMARY KEY NOT NULL,
	"original_name" text NOT NULL,
	"content_type" text NOT NULL,
	"size" bigint NOT NULL,
	"object_key" text NOT NULL,
	"multipart_id" text,
	"resource_id" integer,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "site_builds" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "site_builds_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"state" text NOT NULL,
	"posts" jsonb NOT NULL,
	"failure" text,
	"started_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"finished_at" timestamp (3) with time zone,
	CONSTRAINT "site_builds_state" CHECK ("site_builds"."state" in ('requested', 'building', 'live', 'failed'))
);
--> statement-breakpoint
CREATE TABLE "enrollments" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "enrollments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"student_id" integer NOT NULL,
	"folder_id" text NOT NULL,
	"is_active" boolean DEFAULT true NOT NULL,
	"enrolled_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp (3) with time zone,
	CONSTRAINT "enrollments_one_per_course" UNIQUE("student_id","folder_id")
);
--> statement-breakpoint
CREATE TABLE "exam_dates" (
	"student_id" integer NOT NULL,
	"folder_id" text NOT NULL,
	"exam_date" date NOT NULL,
	CONSTRAINT "exam_dates_student_id_folder_id_pk" PRIMARY KEY("student_id","folder_id")
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"student_id" integer PRIMARY KEY NOT NULL,
	"token_hash" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "invitations_token_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "students" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "students_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"username" text NOT NULL,
	"password_hash" text,
	"full_name" text,
	"email" text,
	"phone" text,
	"cohort" text,
	"time_zone" text,
	"is_active" boolean DEFAULT true NOT NULL,
	"locked_until" timestamp (3) with time zone,
	"lock_reason" text,
	"totp_secret" text,
	"totp_last_step" integer,
	"access_count" integer DEFAULT 0 NOT NULL,
	"last_access_at" timestamp (3) with time zone,
	"last_access_ip" text,
	"last_access_location" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "students_username_trimmed" CHECK ("students"."username" = btrim("students"."username") and "students"."username" <> '')
);
--> statement-breakpoint
CREATE TABLE "resource_progress" (
	"student_id" integer NOT NULL,
	"resource_id" integer NOT NULL,
	"bookmarked" boolean DEFAULT false NOT NULL,
	"done" boolean DEFAULT false NOT NULL,
	"position" integer DEFAULT 0 NOT NULL,
	"open_count" integer DEFAULT 0 NOT NULL,
	"last_opened_at" timestamp (3) with time zone,
	CONSTRAINT "resource_progress_student_id_resource_id_pk" PRIMARY KEY("student_id","resource_id"),
	CONSTRAINT "resource_progress_counts" CHECK ("resource_progress"."position" >= 0 and "resource_progress"."open_count" >= 0)
);
--> statement-breakpoint
CREATE TABLE "stamped_copies" (
	"object_key" text PRIMARY KEY NOT NULL,
	"student_id" integer,
	"resource_id" integer NOT NULL,
	"source_key" text NOT NULL,
	"status" text NOT NULL,
	"stamped_on" date NOT NULL,
	"requested_at" timestamp (3) with time zone,
	"crashes" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "stamped_copies_reader" UNIQUE NULLS NOT DISTINCT("resource_id","student_id"),
	CONSTRAINT "stamped_copies_status" CHECK ("stamped_copies"."status" in ('preparing', 'ready'))
);
--> statement-breakpoint
ALTER TABLE "backup_codes" ADD CONSTRAINT "backup_codes_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_places" ADD CONSTRAINT "device_places_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_places" ADD CONSTRAINT "device_places_folder_id_folders_folder_id_fk" FOREIGN KEY ("folder_id") REFERENCES "public"."folders"("folder_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_swaps" ADD CONSTRAINT "device_swaps_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_swaps" ADD CONSTRAINT "device_swaps_folder_id_folders_folder_id_fk" FOREIGN KEY ("folder_id") REFERENCES "public"."folders"("folder_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "devices" ADD CONSTRAINT "devices_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "student_sessions" ADD CONSTRAINT "student_sessions_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "former_slugs" ADD CONSTRAINT "former_slugs_post_id_blog_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "public"."blog_posts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_folder_id_folders_folder_id_fk" FOREIGN KEY ("folder_id") REFERENCES "public"."folders"("folder_id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_quiz_id_quizzes_id_fk" FOREIGN KEY ("quiz_id") REFERENCES "public"."quizzes"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_template_id_quiz_templates_id_fk" FOREIGN KEY ("template_id") REFERENCES "public"."quiz_templates"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quiz_questions" ADD CONSTRAINT "quiz_questions_quiz_id_quizzes_id_fk" FOREIGN KEY ("quiz_id") REFERENCES "public"."quizzes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quiz_questions" ADD CONSTRAINT "quiz_questions_question_id_questions_id_fk" FOREIGN KEY ("question_id") REFERENCES "public"."questions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quiz_templates" ADD CONSTRAINT "quiz_templates_folder_id_folders_folder_id_fk" FOREIGN KEY ("folder_id") REFERENCES "public"."folders"("folder_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quizzes" ADD CONSTRAINT "quizzes_folder_id_folders_folder_id_fk" FOREIGN KEY ("folder_id") REFERENCES "public"."folders"("folder_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "access_log" ADD CONSTRAINT "access_log_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "security_events" ADD CONSTRAINT "security_events_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "achievements" ADD CONSTRAINT "achievements_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "achievements" ADD CONSTRAINT "achievements_attempt_id_attempts_id_fk" FOREIGN KEY ("attempt_id") REFERENCES "public"."attempts"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "calibrations" ADD CONSTRAINT "calibrations_question_id_questions_id_fk" FOREIGN KEY ("question_id") REFERENCES "public"."questions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "estimates" ADD CONSTRAINT "estimates_folder_id_folders_folder_id_fk" FOREIGN KEY ("folder_id") REFERENCES "public"."folders"("folder_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "estimates" ADD CONSTRAINT "estimates_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sightings" ADD CONSTRAINT "sightings_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sightings" ADD CONSTRAINT "sightings_question_id_questions_id_fk" FOREIGN KEY ("question_id") REFERENCES "public"."questions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "student_stats" ADD CONSTRAINT "student_stats_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blueprints" ADD CONSTRAINT "blueprints_folder_id_folders_folder_id_fk" FOREIGN KEY ("folder_id") REFERENCES "public"."folders"("folder_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_reports" ADD CONSTRAINT "question_reports_question_id_questions_id_fk" FOREIGN KEY ("question_id") REFERENCES "public"."questions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_reports" ADD CONSTRAINT "question_reports_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_versions" ADD CONSTRAINT "question_versions_question_id_questions_id_fk" FOREIGN KEY ("question_id") REFERENCES "public"."questions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "questions" ADD CONSTRAINT "questions_folder_id_folders_folder_id_fk" FOREIGN KEY ("folder_id") REFERENCES "public"."folders"("folder_id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "questions" ADD CONSTRAINT "questions_topic_id_topics_id_fk" FOREIGN KEY ("topic_id") REFERENCES "public"."topics"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "topics" ADD CONSTRAINT "topics_folder_id_folders_folder_id_fk" FOREIGN KEY ("folder_id") REFERENCES "public"."folders"("folder_id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "listings" ADD CONSTRAINT "listings_resource_id_resources_id_fk" FOREIGN KEY ("resource_id") REFERENCES "public"."resources"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "listings" ADD CONSTRAINT "listings_folder_id_folders_folder_id_fk" FOREIGN KEY ("folder_id") REFERENCES "public"."folders"("folder_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resource_pages" ADD CONSTRAINT "resource_pages_resource_id_resources_id_fk" FOREIGN KEY ("resource_id") REFERENCES "public"."resources"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "uploads" ADD CONSTRAINT "uploads_resource_id_resources_id_fk" FOREIGN KEY ("resource_id") REFERENCES "public"."resources"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "enrollments" ADD CONSTRAINT "enrollments_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "enrollments" ADD CONSTRAINT "enrollments_folder_id_folders_folder_id_fk" FOREIGN KEY ("folder_id") REFERENCES "public"."folders"("folder_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exam_dates" ADD CONSTRAINT "exam_dates_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exam_dates" ADD CONSTRAINT "exam_dates_folder_id_folders_folder_id_fk" FOREIGN KEY ("folder_id") REFERENCES "public"."folders"("folder_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resource_progress" ADD CONSTRAINT "resource_progress_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resource_progress" ADD CONSTRAINT "resource_progress_resource_id_resources_id_fk" FOREIGN KEY ("resource_id") REFERENCES "public"."resources"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stamped_copies" ADD CONSTRAINT "stamped_copies_student_id_students_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."students"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stamped_copies" ADD CONSTRAINT "stamped_copies_resource_id_resources_id_fk" FOREIGN KEY ("resource_id") REFERENCES "public"."resources"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "device_swaps_student" ON "device_swaps" USING btree ("student_id","folder_id");--> statement-breakpoint
CREATE INDEX "student_sessions_student" ON "student_sessions" USING btree ("student_id");--> statement-breakpoint
CREATE UNIQUE INDEX "attempts_one_running_test" ON "attempts" USING btree ("student_id","quiz_id") WHERE "attempts"."status" = 'running';--> statement-breakpoint
CREATE UNIQUE INDEX "attempts_one_running_draw" ON "attempts" USING btree ("student_id","template_id") WHERE "attempts"."status" = 'running';--> statement-breakpoint
CREATE UNIQUE INDEX "attempts_one_running_review" ON "attempts" USING btree ("student_id","folder_id") WHERE "attempts"."status" = 'running' and "attempts"."kind" = 'review';--> statement-breakpoint
CREATE INDEX "attempts_student" ON "attempts" USING btree ("student_id","id");--> statement-breakpoint
CREATE INDEX "attempts_quiz" ON "attempts" USING btree ("quiz_id","id");--> statement-breakpoint
CREATE INDEX "attempts_folder" ON "attempts" USING btree ("folder_id","id");--> statement-breakpoint
CREATE INDEX "attempts_started" ON "attempts" USING btree ("started_at");--> statement-breakpoint
CREATE INDEX "attempts_finished_at" ON "attempts" USING btree ("finished_at");--> statement-breakpoint
CREATE INDEX "attempts_questions" ON "attempts" USING gin (jsonb_path_query_array("items", '$[*].questionId')) WHERE "attempts"."status" = 'graded';--> statement-breakpoint
CREATE INDEX "attempts_overdue" ON "attempts" USING btree ("deadline") WHERE "attempts"."status" = 'running';--> statement-breakpoint
CREATE INDEX "quiz_questions_question" ON "quiz_questions" USING btree ("question_id");--> statement-breakpoint
CREATE INDEX "quizzes_folder" ON "quizzes" USING btree ("folder_id");--> statement-breakpoint
CREATE INDEX "access_log_student" ON "access_log" USING btree ("student_id");--> statement-breakpoint
CREATE INDEX "access_log_time" ON "access_log" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "call_samples_time" ON "call_samples" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "security_events_student" ON "security_events" USING btree ("student_id");--> statement-breakpoint
CREATE INDEX "security_events_open" ON "security_events" USING btree ("id") WHERE not "security_events"."resolved";--> statement-breakpoint
CREATE INDEX "achievements_attempt" ON "achievements" USING btree ("attempt_id");--> statement-breakpoint
CREATE INDEX "estimates_student" ON "estimates" USING btree ("student_id");--> statement-breakpoint
CREATE INDEX "estimates_basis" ON "estimates" USING btree ("folder_id","basis");--> statement-breakpoint
CREATE INDEX "sightings_question" ON "sightings" USING btree ("question_id");--> statement-breakpoint
CREATE UNIQUE INDEX "question_reports_one_open" ON "question_reports" USING btree ("question_id","student_id") WHERE "question_reports"."resolved_at" is null;--> statement-breakpoint
CREATE INDEX "questions_folder" ON "questions" USING btree ("folder_id","id");--> statement-breakpoint
CREATE INDEX "questions_topic" ON "questions" USING btree ("topic_id");--> statement-breakpoint
CREATE UNIQUE INDEX "topics_name_unique" ON "topics" USING btree ("folder_id",lower("name"));--> statement-breakpoint
CREATE INDEX "listings_folder" ON "listings" USING btree ("folder_id","order_index");--> statement-breakpoint
CREATE INDEX "resource_pages_terms" ON "resource_pages" USING gin ("terms");--> statement-breakpoint
CREATE INDEX "enrollments_folder" ON "enrollments" USING btree ("folder_id");--> statement-breakpoint
CREATE UNIQUE INDEX "students_username_unique" ON "students" USING btree (lower("username"));--> statement-breakpoint
CREATE INDEX "students_cohort" ON "students" USING btree ("cohort");--> statement-breakpoint
CREATE INDEX "students_by_name" ON "students" USING btree (lower(coalesce("full_name", "username")),"id");--> statement-breakpoint
CREATE INDEX "students_search" ON "students" USING gin ((coalesce("username", '') || ' ' || coalesce("full_name", '') || ' ' || coalesce("email", '') || ' ' || coalesce("phone", '') || ' ' || coalesce("cohort", '') || ' ' || coalesce(regexp_replace("phone", '[^0-9+]', '', 'g'), '')) gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "resource_progress_resource" ON "resource_progress" USING btree ("resource_id");